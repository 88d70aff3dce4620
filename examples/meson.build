cli11_dep = dependency('CLI11', include_type: 'system')

foreach example : ['minimal', 'benchmark', 'studio']
  if fs.exists(example / 'meson.build')
    subdir(example)
  endif
endforeach

if get_option('openscenegraph_example')
  subdir('openscenegraph')
endif
if get_option('qt_example')
  subdir('qt')
endif
