# The headers, the one-file header, the CMake and pkg-config packages, and CPack's archives. All of
# it still works after being moved to another prefix.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(single_header ${PROJECT_BINARY_DIR}/single_header/fog_spheres.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/single_header)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp
     ${PROJECT_SOURCE_DIR}/include/*.h)
add_custom_command(OUTPUT ${single_header}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header} -P cmake/single_header.cmake
    DEPENDS ${headers} ${PROJECT_SOURCE_DIR}/cmake/single_header.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Joining the headers into one file"
    VERBATIM)
add_custom_target(fog_single_header ALL DEPENDS ${single_header})

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(FILES ${single_header} ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fog_spheres)

# Without the C library, what is installed suits every architecture.
set(targets fog_spheres)
set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/fog_spheres)
set(architecture ARCH_INDEPENDENT)
if(FOG_SPHERES_BUILD_C)
    list(APPEND targets fog_spheres_c)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fog_spheres)
    set(architecture "")
endif()
set(version_file ${PROJECT_BINARY_DIR}/fog_spheresConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ${architecture})
install(TARGETS ${targets} EXPORT fog_spheresTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT fog_spheresTargets NAMESPACE fog_spheres:: DESTINATION ${package_folder})
install(FILES ${PROJECT_SOURCE_DIR}/cmake/fog_spheresConfig.cmake ${version_file}
        DESTINATION ${package_folder})

# Installs cmake/<name>.pc.in under `folder`, which is DATADIR or LIBDIR.
function(fog_install_pc_file name folder)
    file(RELATIVE_PATH include_from_pc_file
         ${CMAKE_INSTALL_FULL_${folder}}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(${PROJECT_SOURCE_DIR}/cmake/${name}.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_${folder}}/pkgconfig)
endfunction()

fog_install_pc_file(fog_spheres DATADIR)
if(FOG_SPHERES_BUILD_C)
    # A C compiler does not link the C++ runtime by itself.
    set(cpp_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(FILTER cpp_runtime INCLUDE REGEX "^(.*c\\+\\+|m)$")
    list(TRANSFORM cpp_runtime PREPEND -l)
    list(JOIN cpp_runtime " " cpp_runtime)
    fog_install_pc_file(fog_spheres_c LIBDIR)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_FILE_NAME fog_spheres-${PROJECT_VERSION})
    include(CPack)
endif()
