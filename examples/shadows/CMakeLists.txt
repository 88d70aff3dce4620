add_executable(fog_shadows main.cpp)
target_link_libraries(fog_shadows PRIVATE fog_spheres::fog_spheres fog_example_demo fog_warnings)

add_test(NAME shadows_runs COMMAND fog_shadows --screenshot shadows.png)
