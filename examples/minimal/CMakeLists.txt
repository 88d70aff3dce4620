add_executable(fog_minimal main.cpp)
target_link_libraries(fog_minimal PRIVATE fog_spheres::fog_spheres fog_example_demo fog_warnings)

add_test(NAME minimal_runs COMMAND fog_minimal --screenshot minimal.png)
