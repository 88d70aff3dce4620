tests_include = include_directories('..')
fog_reference_dep = declare_dependency(
  link_with: static_library('fog_reference',
    'accuracy.cpp', 'camera.cpp', 'integrals.cpp', 'reference.cpp',
    dependencies: [fog_spheres_dep, fog_warnings_dep]),
  include_directories: tests_include,
  dependencies: fog_spheres_dep)
