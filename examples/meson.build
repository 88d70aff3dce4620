cli11_dep = dependency('CLI11', include_type: 'system')

# The part of common/ that needs a window and a command line, which the tests do without.
fog_example_demo_dep = declare_dependency(
  link_with: static_library('fog_example_demo', 'common/courtyard.cpp', 'common/demo.cpp',
    dependencies: [fog_example_common_dep, glfw_dep, cli11_dep, fog_warnings_dep]),
  dependencies: fog_example_common_dep)

subdir('minimal')
subdir('shadows')
subdir('c')
subdir('benchmark')
subdir('studio')

if get_option('openscenegraph_example')
  subdir('openscenegraph')
endif
if get_option('qt_example')
  subdir('qt')
endif
