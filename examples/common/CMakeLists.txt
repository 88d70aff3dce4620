add_library(fog_example_common STATIC
    gl_objects.cpp mesh.cpp png.cpp render_target.cpp shadow_painter.cpp)
target_include_directories(fog_example_common PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_compile_features(fog_example_common PUBLIC cxx_std_17)
target_link_libraries(fog_example_common
    PUBLIC fog_glad fog_spheres::fog_spheres PRIVATE fog_stb fog_warnings)

if(WIN32)
    target_sources(fog_example_common PRIVATE headless_context_glfw.cpp)
    target_link_libraries(fog_example_common PRIVATE glfw)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_sources(fog_example_common PRIVATE headless_context_egl.cpp)
    # Not OpenGL::EGL, which would also link libOpenGL.
    target_include_directories(fog_example_common SYSTEM PRIVATE ${OPENGL_EGL_INCLUDE_DIRS})
    target_link_libraries(fog_example_common PRIVATE ${OPENGL_egl_LIBRARY})
endif()
