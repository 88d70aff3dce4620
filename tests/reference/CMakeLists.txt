add_library(fog_reference STATIC accuracy.cpp camera.cpp integrals.cpp reference.cpp)
target_include_directories(fog_reference PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fog_reference PUBLIC fog_spheres::fog_spheres PRIVATE fog_warnings)
