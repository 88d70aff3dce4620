# The scenes and renderers, which the studio shows too.
fog_benchmark_renderers_dep = declare_dependency(
  link_with: static_library('fog_benchmark_renderers',
    'landscape.cpp', 'renderer.cpp', 'scenes.cpp',
    'baselines/floor.cpp', 'baselines/hulls.cpp', 'baselines/marched.cpp', 'baselines/mesh.cpp',
    'baselines/shading_pass.cpp', 'baselines/tiled.cpp',
    dependencies: [fog_spheres_dep, fog_example_common_dep, fog_warnings_dep]),
  dependencies: [fog_spheres_dep, fog_example_common_dep])

fog_benchmark = executable('fog_benchmark',
  'main.cpp', 'pixel_sample.cpp', 'report.cpp', 'settings.cpp', 'stage.cpp', 'stopwatch.cpp',
  'trial.cpp',
  dependencies: [fog_benchmark_renderers_dep, fog_reference_dep, cli11_dep, fog_warnings_dep])

# It fails if a picture breaks the accuracy rule. The times are not looked at.
test('benchmark_pictures', fog_benchmark, timeout: 600, args: ['--sizes', '256x144',
  '--budget', '0.01', '--scenes', 'garden,away,inside,street,lights42', '--samples', '1,4'])
