tests_include = include_directories('..')
fog_reference_dep = declare_dependency(
  link_with: static_library('fog_reference',
    'accuracy.cpp', 'camera.cpp', 'fog_accuracy.cpp', 'integrals.cpp', 'march.cpp', 'medium.cpp',
    'read_back.cpp', 'reference.cpp', 'shadows.cpp', 'spans.cpp', 'widening.cpp',
    # GCC 12.2's vectoriser miscompiles the matrices of a cube's faces in shadows.cpp.
    cpp_args: cpp.get_id() == 'gcc' ? ['-fno-tree-slp-vectorize'] : [],
    dependencies: [fog_spheres_dep, fog_glad_dep, fog_warnings_dep]),
  include_directories: tests_include,
  dependencies: fog_spheres_dep)
