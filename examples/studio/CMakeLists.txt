# All but the window and the command line, so that the tests can link it.
add_library(fog_studio_core STATIC
    editor/document.cpp editor/history.cpp editor/items.cpp editor/picking.cpp editor/session.cpp
    garden/bridge.cpp garden/garden.cpp garden/grounds.cpp garden/lanterns.cpp garden/pavilion.cpp
    garden/plants.cpp garden/site.cpp garden/wall.cpp
    gltf/accessors.cpp gltf/compression.cpp gltf/file.cpp gltf/framing.cpp gltf/gltf_scene.cpp
    gltf/omissions.cpp gltf/staging.cpp gltf/surfaces.cpp gltf/transforms.cpp
    hall/hall.cpp
    modelling/shapes.cpp modelling/textures.cpp
    render/fog_pass.cpp render/gpu_scene.cpp render/lamp_grid.cpp render/pass_timer.cpp
    render/picture.cpp render/scenery.cpp render/shadow_maps.cpp render/tone_mapper.cpp
    render/view.cpp
    scene/benchmark_scene.cpp scene/built_in.cpp scene/mesh.cpp scene/ray_cast.cpp scene/scene.cpp
    setup/camera.cpp setup/cpp_export.cpp setup/fields.cpp setup/files.cpp setup/json_reader.cpp
    setup/json_writer.cpp setup/migration.cpp setup/setup.cpp)
target_include_directories(fog_studio_core PUBLIC .)
target_compile_definitions(fog_studio_core PUBLIC GLM_ENABLE_EXPERIMENTAL)
target_link_libraries(fog_studio_core
    PUBLIC fog_benchmark_renderers
    PRIVATE fog_tinygltf fog_draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
            fog_warnings)

add_executable(fog_studio
    main.cpp options.cpp
    ui/application.cpp ui/commands.cpp ui/dialogs.cpp ui/field_controls.cpp ui/file_browser.cpp
    ui/gui.cpp ui/input.cpp ui/markers.cpp ui/overlay.cpp ui/panel.cpp ui/repainter.cpp
    ui/setup_controls.cpp ui/time_plot.cpp ui/viewport.cpp ui/window.cpp)
target_link_libraries(fog_studio PRIVATE fog_studio_core fog_imgui glfw CLI11::CLI11 fog_warnings)

if(FOG_SPHERES_BUILD_TESTS)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/studio ${PROJECT_BINARY_DIR}/tests/studio)
endif()
