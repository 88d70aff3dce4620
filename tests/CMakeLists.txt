add_executable(fog_tests
    main.cpp
    cameras_test.cpp lights_test.cpp properties_test.cpp reference_test.cpp
    support/canvas.cpp support/host.cpp support/image.cpp support/random.cpp support/shot.cpp)
target_link_libraries(fog_tests PRIVATE
    fog_spheres::fog_spheres fog_reference fog_example_common doctest::doctest fog_warnings)
target_compile_definitions(fog_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
add_test(NAME fog_tests COMMAND fog_tests)
