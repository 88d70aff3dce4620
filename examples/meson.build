cli11_dep = dependency('CLI11', include_type: 'system')

subdir('minimal')
subdir('c')
subdir('benchmark')
subdir('studio')

if get_option('openscenegraph_example')
  subdir('openscenegraph')
endif
if get_option('qt_example')
  subdir('qt')
endif
