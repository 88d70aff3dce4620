project('fog_spheres', 'cpp', version: '1.0.0', license: 'MIT', meson_version: '>=0.62',
        default_options: ['cpp_std=c++17', 'buildtype=release'])

glm_dep = dependency('glm', include_type: 'system')
fog_spheres_dep = declare_dependency(include_directories: 'include', dependencies: glm_dep)
meson.override_dependency('fog_spheres', fog_spheres_dep)

if meson.is_subproject()
  subdir_done()
endif

subdir('cmake') # install rules and scripts

if get_option('examples') or get_option('tests')
  subdir('examples/common')
  subdir('tests/reference')
endif
if get_option('examples')
  subdir('examples')
endif
if get_option('tests')
  subdir('tests')
endif
if get_option('examples') and get_option('tests')
  subdir('tests/studio')
endif
