add_library(fog_reference STATIC
    accuracy.cpp camera.cpp fog_accuracy.cpp integrals.cpp march.cpp medium.cpp read_back.cpp
    reference.cpp shadows.cpp spans.cpp widening.cpp)
target_include_directories(fog_reference PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fog_reference PUBLIC fog_spheres::fog_spheres PRIVATE fog_glad fog_warnings)
# GCC 12.2's vectoriser miscompiles the matrices of a cube's faces in shadows.cpp.
target_compile_options(fog_reference PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# The sanitizers are for the library. With them, the reference's marches take many minutes.
if(CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_compile_options(fog_reference PRIVATE -O2 -fno-sanitize=all)
endif()
