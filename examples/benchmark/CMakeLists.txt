# The scenes and renderers, which the studio shows too.
add_library(fog_benchmark_renderers STATIC
    landscape.cpp renderer.cpp scenes.cpp
    baselines/floor.cpp baselines/hulls.cpp baselines/marched.cpp baselines/mesh.cpp
    baselines/shading_pass.cpp baselines/tiled.cpp)
target_link_libraries(fog_benchmark_renderers
    PUBLIC fog_spheres::fog_spheres fog_example_common PRIVATE fog_warnings)

add_executable(fog_benchmark
    main.cpp pixel_sample.cpp report.cpp settings.cpp stage.cpp stopwatch.cpp trial.cpp)
target_link_libraries(fog_benchmark
    PRIVATE fog_benchmark_renderers fog_reference CLI11::CLI11 fog_warnings)

# It fails if a picture breaks the accuracy rule. The times are not looked at.
add_test(NAME benchmark_pictures COMMAND fog_benchmark --sizes 256x144 --budget 0.01
         --scenes garden,away,inside,street,lights42 --samples 1,4)
