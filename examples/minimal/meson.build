fog_minimal = executable('fog_minimal', 'main.cpp',
  dependencies: [fog_spheres_dep, fog_example_common_dep, glfw_dep, cli11_dep, fog_warnings_dep])

test('minimal_runs', fog_minimal, args: ['--screenshot', 'minimal.png'])
