add_executable(fog_tests
    main.cpp c/interface_test.cpp windows/wgl_test.cpp
    bad_glows_test.cpp blending_test.cpp buckets_test.cpp calls_test.cpp cameras_test.cpp
    crowds_test.cpp depth_test.cpp diagnosis_test.cpp drivers_test.cpp errors_test.cpp
    fog_input_test.cpp fog_test.cpp lights_test.cpp memory_test.cpp programs_test.cpp
    properties_test.cpp queries_test.cpp recipes_test.cpp reference_fog_test.cpp
    reference_shadows_test.cpp reference_test.cpp regions_test.cpp scales_test.cpp shadows_test.cpp
    state_test.cpp targets_test.cpp thin_test.cpp transparency_test.cpp uses_test.cpp
    support/allocations.cpp support/canvas.cpp support/fog_checks.cpp support/gl_spy.cpp
    support/gl_state.cpp support/hazards.cpp support/host.cpp support/hostile_state.cpp
    support/image.cpp support/random.cpp support/shot.cpp support/solids.cpp
    # Last, so that the linker prefers the other files' copies of the standard inline functions.
    support/fast_math.cpp)
set_source_files_properties(support/fast_math.cpp PROPERTIES
    COMPILE_OPTIONS "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:fast,-ffast-math>")
target_link_libraries(fog_tests PRIVATE
    fog_spheres::fog_spheres fog_reference fog_example_common doctest::doctest fog_warnings)
target_compile_definitions(fog_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_include_directories(fog_tests PRIVATE .)
set_source_files_properties(c/interface_test.cpp PROPERTIES
    COMPILE_DEFINITIONS FOG_PROJECT_VERSION="${PROJECT_VERSION}")
fog_link_c_library(fog_tests)
target_link_libraries(fog_tests PRIVATE $<$<PLATFORM_ID:Windows>:opengl32>)

# Two suites spend minutes on the reference march, so they can be left out by name.
add_test(NAME fog_tests COMMAND fog_tests --test-suite-exclude=fog,shadows)
add_test(NAME fog_accuracy_tests COMMAND fog_tests --test-suite=fog,shadows)

# One test wants a locale with a decimal comma, which few machines have installed.
find_program(FOG_LOCALEDEF localedef)
if(FOG_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE)
    add_custom_command(TARGET fog_tests POST_BUILD
        COMMAND ${FOG_LOCALEDEF} -i de_DE -f ISO-8859-1 ${CMAKE_CURRENT_BINARY_DIR}/de_DE)
    set_tests_properties(fog_tests PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()

add_test(NAME fog_embedded_shaders_are_fresh
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/fresh_shaders
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_embedded_shaders.cmake)

add_executable(fog_dump_shaders dump_shaders.cpp)
target_link_libraries(fog_dump_shaders PRIVATE fog_spheres::fog_spheres fog_warnings)

add_executable(fog_vendor_report vendors/report.cpp support/gl_spy.cpp)
target_include_directories(fog_vendor_report PRIVATE .)
target_link_libraries(fog_vendor_report PRIVATE
    fog_spheres::fog_spheres fog_example_common fog_warnings)

# It opens its context by EGL, and Python cannot load a library that was built with a sanitizer.
find_package(Python3 QUIET COMPONENTS Interpreter)
if(Python3_FOUND AND FOG_SPHERES_C_SHARED AND NOT WIN32 AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME fog_from_python
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/c/ctypes_test.py $<TARGET_FILE:fog_spheres_c>)
endif()
