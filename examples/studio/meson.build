json_dep = dependency('nlohmann_json', include_type: 'system')
codecs_dep = declare_dependency(dependencies: [
  dependency('draco', include_type: 'system'),
  dependency('meshoptimizer', modules: 'meshoptimizer::meshoptimizer', include_type: 'system')])
studio_base_dep = declare_dependency(
  include_directories: '.',
  compile_args: '-DGLM_ENABLE_EXPERIMENTAL',
  dependencies: fog_benchmark_renderers_dep)

# All but the window and the command line, so that the tests can link it.
fog_studio_core_dep = declare_dependency(
  link_with: static_library('fog_studio_core',
    'editor/document.cpp', 'editor/history.cpp', 'editor/items.cpp', 'editor/picking.cpp',
    'editor/session.cpp',
    'garden/bridge.cpp', 'garden/garden.cpp', 'garden/grounds.cpp', 'garden/lanterns.cpp',
    'garden/pavilion.cpp', 'garden/plants.cpp', 'garden/site.cpp', 'garden/wall.cpp',
    'gltf/accessors.cpp', 'gltf/compression.cpp', 'gltf/file.cpp', 'gltf/framing.cpp',
    'gltf/gltf_scene.cpp', 'gltf/omissions.cpp', 'gltf/staging.cpp', 'gltf/surfaces.cpp',
    'gltf/transforms.cpp',
    'hall/hall.cpp',
    'modelling/shapes.cpp', 'modelling/textures.cpp',
    'render/fog_pass.cpp', 'render/gpu_scene.cpp', 'render/lamp_grid.cpp', 'render/pass_timer.cpp',
    'render/picture.cpp', 'render/scenery.cpp', 'render/shadow_maps.cpp', 'render/tone_mapper.cpp',
    'render/view.cpp',
    'scene/benchmark_scene.cpp', 'scene/built_in.cpp', 'scene/mesh.cpp', 'scene/ray_cast.cpp',
    'scene/scene.cpp',
    'setup/camera.cpp', 'setup/cpp_export.cpp', 'setup/fields.cpp', 'setup/files.cpp',
    'setup/json_reader.cpp', 'setup/json_writer.cpp', 'setup/migration.cpp', 'setup/setup.cpp',
    dependencies: [studio_base_dep, json_dep, codecs_dep, fog_warnings_dep,
                   dependency('tinygltf', include_type: 'system')]),
  dependencies: studio_base_dep)

executable('fog_studio',
  'main.cpp', 'options.cpp',
  'ui/application.cpp', 'ui/commands.cpp', 'ui/dialogs.cpp', 'ui/field_controls.cpp',
  'ui/file_browser.cpp', 'ui/gui.cpp', 'ui/input.cpp', 'ui/markers.cpp', 'ui/overlay.cpp',
  'ui/panel.cpp', 'ui/repainter.cpp', 'ui/setup_controls.cpp', 'ui/time_plot.cpp',
  'ui/viewport.cpp', 'ui/window.cpp',
  dependencies: [fog_studio_core_dep, glfw_dep, cli11_dep, fog_warnings_dep, dependency('dl'),
                 dependency('imgui', include_type: 'system')])
