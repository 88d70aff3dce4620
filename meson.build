project('fog_spheres', 'cpp', version: '1.1.0', license: 'MIT', meson_version: '>=0.62',
        default_options: ['cpp_std=c++17', 'buildtype=release'])

glm_dep = dependency('glm', include_type: 'system')
fog_spheres_dep = declare_dependency(include_directories: 'include', dependencies: glm_dep)
meson.override_dependency('fog_spheres', fog_spheres_dep)

# It is compiled only if something links it, or if the option build_c asks.
fog_spheres_c = library('fog_spheres_c', 'include/fog_spheres/c/fog_spheres_c.cpp',
  cpp_args: get_option('default_library') == 'static' ? [] : '-DFOG_SPHERES_C_EXPORTS',
  dependencies: glm_dep, override_options: 'cpp_std=c++17', gnu_symbol_visibility: 'inlineshidden',
  version: meson.project_version(),
  build_by_default: get_option('build_c'), install: get_option('build_c'))
fog_spheres_c_dep = declare_dependency(include_directories: 'include', link_with: fog_spheres_c)
meson.override_dependency('fog_spheres_c', fog_spheres_c_dep)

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
