# How this project's own examples and tests are compiled. None of it reaches a consumer.
enable_language(C)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_target_properties(fog_spheres_c PROPERTIES CXX_EXTENSIONS OFF EXPORT_COMPILE_COMMANDS ON)

add_library(fog_warnings INTERFACE)
if(MSVC)
    target_compile_options(fog_warnings INTERFACE
        /W4 /utf-8 $<$<BOOL:${FOG_SPHERES_WARNINGS_AS_ERRORS}>:/WX>)
else()
    target_compile_options(fog_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow
        $<$<BOOL:${FOG_SPHERES_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

# Links a program to the C library. Windows finds a DLL only beside the program, or on the PATH.
function(fog_link_c_library program)
    target_link_libraries(${program} PRIVATE fog_spheres::c)
    if(WIN32 AND FOG_SPHERES_C_SHARED)
        add_custom_command(TARGET ${program} POST_BUILD
            COMMAND ${CMAKE_COMMAND} -E copy_if_different
                    $<TARGET_FILE:fog_spheres_c> $<TARGET_FILE_DIR:${program}>)
    endif()
endfunction()

add_custom_target(fog_embed_shaders
    COMMAND ${CMAKE_COMMAND} -P cmake/embed_shaders.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Embedding shaders/ in the generated header"
    VERBATIM)
