# The scenes and renderers, which the studio shows too.
fog_benchmark_renderers_dep = declare_dependency(
  link_with: static_library('fog_benchmark_renderers',
    'fog_scenes.cpp', 'landscape.cpp', 'renderer.cpp', 'scenes.cpp',
    'baselines/floor.cpp', 'baselines/fog_inputs.cpp', 'baselines/froxels.cpp',
    'baselines/half_march.cpp', 'baselines/hulls.cpp', 'baselines/light_hulls.cpp',
    'baselines/light_record.cpp', 'baselines/mesh.cpp', 'baselines/shading_pass.cpp',
    'baselines/tiled.cpp', 'baselines/tuned.cpp',
    dependencies: [fog_spheres_dep, fog_example_common_dep, fog_warnings_dep]),
  dependencies: [fog_spheres_dep, fog_example_common_dep])

fog_benchmark = executable('fog_benchmark',
  'glass.cpp', 'inspector.cpp', 'main.cpp', 'pixel_sample.cpp', 'report.cpp',
  'scene_textures.cpp', 'settings.cpp', 'stage.cpp', 'stopwatch.cpp', 'trial.cpp',
  dependencies: [fog_benchmark_renderers_dep, fog_reference_dep, cli11_dep, fog_warnings_dep])

# It fails if a picture breaks the accuracy rule. The times are not looked at.
test('benchmark_pictures', fog_benchmark, timeout: 600, args: ['--sizes', '256x144',
  '--budget', '0.01', '--rounds', '1', '--scenes', 'garden,away,inside,street,lights42',
  '--samples', '1,4'])

# The fog baselines and the reference share no code, so each checks the other. A baseline is far
# from exact at this size, but a wrong one is farther.
test('benchmark_fog_baselines', fog_benchmark, timeout: 600, args: ['--sizes', '640x360',
  '--budget', '0.01', '--rounds', '1', '--scenes', 'torch,mist-noise',
  '--renderers', 'froxels,half-march', '--max-error', '8'])
test('benchmark_exact_baselines', fog_benchmark, timeout: 600, args: ['--sizes', '1080p',
  '--budget', '0.01', '--rounds', '1', '--scenes', 'garden,glare42,rooms42',
  '--renderers', 'tuned,exact-hulls', '--depth', 'renderbuffer', '--max-error', '0.2'])
