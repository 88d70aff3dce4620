# fog_spheres::c, the C interface. It is compiled only if something links it, or if
# FOG_SPHERES_BUILD_C asks, so C++ users pay nothing for it.
set(c_source ${PROJECT_SOURCE_DIR}/include/fog_spheres/c/fog_spheres_c.cpp)
if(FOG_SPHERES_C_SHARED)
    add_library(fog_spheres_c SHARED ${c_source})
else()
    add_library(fog_spheres_c STATIC ${c_source})
endif()
add_library(fog_spheres::c ALIAS fog_spheres_c)

target_include_directories(fog_spheres_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# glm and C++17 are needed to compile it, but not to use it.
target_link_libraries(fog_spheres_c PRIVATE $<BUILD_INTERFACE:fog_spheres>)
set_target_properties(fog_spheres_c PROPERTIES
    EXPORT_NAME c
    EXCLUDE_FROM_ALL $<NOT:$<BOOL:${FOG_SPHERES_BUILD_C}>>
    DEFINE_SYMBOL FOG_SPHERES_C_EXPORTS
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
