find_package(OpenSceneGraph 3.6 REQUIRED COMPONENTS osgGA osgViewer)

add_executable(fog_openscenegraph main.cpp)
target_include_directories(fog_openscenegraph SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(fog_openscenegraph
    PRIVATE fog_spheres::fog_spheres ${OPENSCENEGRAPH_LIBRARIES} fog_warnings)
