add_executable(fog_studio_tests
    main.cpp cpp_export_test.cpp editing_test.cpp gltf_compression_test.cpp gltf_test.cpp
    picture_test.cpp session_test.cpp setup_file_test.cpp)
target_link_libraries(fog_studio_tests PRIVATE
    fog_studio_core doctest::doctest nlohmann_json::nlohmann_json fog_draco
    meshoptimizer::meshoptimizer fog_warnings)
target_compile_definitions(fog_studio_tests PRIVATE
    FOG_STUDIO_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_test(NAME fog_studio_tests COMMAND fog_studio_tests)
