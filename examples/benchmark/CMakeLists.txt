# The scenes and renderers, which the studio shows too.
add_library(fog_benchmark_renderers STATIC
    fog_scenes.cpp landscape.cpp renderer.cpp scenes.cpp
    baselines/floor.cpp baselines/fog_inputs.cpp baselines/froxels.cpp baselines/half_march.cpp
    baselines/hulls.cpp baselines/light_hulls.cpp baselines/light_record.cpp baselines/mesh.cpp
    baselines/shading_pass.cpp baselines/tiled.cpp baselines/tuned.cpp)
target_link_libraries(fog_benchmark_renderers
    PUBLIC fog_spheres::fog_spheres fog_example_common PRIVATE fog_warnings)

add_executable(fog_benchmark
    glass.cpp inspector.cpp main.cpp pixel_sample.cpp report.cpp scene_textures.cpp settings.cpp
    stage.cpp stopwatch.cpp trial.cpp)
target_link_libraries(fog_benchmark
    PRIVATE fog_benchmark_renderers fog_reference CLI11::CLI11 fog_warnings)

# It fails if a picture breaks the accuracy rule. The times are not looked at.
add_test(NAME benchmark_pictures COMMAND fog_benchmark --sizes 256x144 --budget 0.01 --rounds 1
         --scenes garden,away,inside,street,lights42 --samples 1,4)

# The fog baselines and the reference share no code, so each checks the other. A baseline is far
# from exact at this size, but a wrong one is farther.
add_test(NAME benchmark_fog_baselines COMMAND fog_benchmark --sizes 640x360 --budget 0.01 --rounds 1
         --scenes torch,mist-noise --renderers froxels,half-march --max-error 8)
# Baselines do not widen thin bulbs, so they are judged at a size that resolves them.
add_test(NAME benchmark_exact_baselines COMMAND fog_benchmark --sizes 1080p --budget 0.01
         --rounds 1 --scenes garden,glare42,rooms42 --renderers tuned,exact-hulls
         --depth renderbuffer --max-error 0.2)
