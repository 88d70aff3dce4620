fog_shadows = executable('fog_shadows', 'main.cpp',
  dependencies: [fog_spheres_dep, fog_example_demo_dep, fog_warnings_dep])

test('shadows_runs', fog_shadows, args: ['--screenshot', 'shadows.png'])
