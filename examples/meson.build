cli11_dep = dependency('CLI11', include_type: 'system')

foreach example : ['minimal', 'benchmark', 'studio']
  if fs.exists(example / 'meson.build')
    subdir(example)
  endif
endforeach
