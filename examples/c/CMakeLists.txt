add_executable(fog_c main.c)
set_target_properties(fog_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(fog_c PRIVATE fog_glad glfw fog_warnings)
fog_link_c_library(fog_c)
