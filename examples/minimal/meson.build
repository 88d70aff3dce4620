fog_minimal = executable('fog_minimal', 'main.cpp',
  dependencies: [fog_spheres_dep, fog_example_demo_dep, fog_warnings_dep])

test('minimal_runs', fog_minimal, args: ['--screenshot', 'minimal.png'])
