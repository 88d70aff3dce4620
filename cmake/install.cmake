# The headers, the one-file header, the CMake and pkg-config packages, and CPack's archives. All of
# it still works after being moved to another prefix.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(single_header ${PROJECT_BINARY_DIR}/single_header/fog_spheres.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/single_header)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp)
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

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/fog_spheres)
set(version_file ${PROJECT_BINARY_DIR}/fog_spheresConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(TARGETS fog_spheres EXPORT fog_spheresTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT fog_spheresTargets NAMESPACE fog_spheres:: DESTINATION ${package_folder})
install(FILES ${PROJECT_SOURCE_DIR}/cmake/fog_spheresConfig.cmake ${version_file}
        DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_pc_file
     ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${PROJECT_SOURCE_DIR}/cmake/fog_spheres.pc.in fog_spheres.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fog_spheres.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_FILE_NAME fog_spheres-${PROJECT_VERSION})
    include(CPack)
endif()
