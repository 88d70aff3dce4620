find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets)

add_executable(fog_qt main.cpp)
target_link_libraries(fog_qt PRIVATE fog_spheres::fog_spheres Qt6::OpenGLWidgets fog_warnings)
