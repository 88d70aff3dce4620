# Installs the same files as install.cmake, though for a fixed prefix.
root = meson.project_source_root()
cmake_program = find_program('cmake')

run_target('fog_embed_shaders', command: [cmake_program, '-P', files('embed_shaders.cmake')])

# Always stale, because Meson has no way to list the headers that it is made from.
custom_target('fog_single_header', output: 'fog_spheres.hpp',
  command: [cmake_program, '-DOUTPUT=' + meson.current_build_dir() / 'fog_spheres.hpp',
            '-P', files('single_header.cmake')],
  build_always_stale: true, install: true, install_dir: get_option('datadir') / 'fog_spheres')

install_subdir(root / 'include', install_dir: get_option('includedir'), strip_directory: true)
install_data(root / 'LICENSE', install_dir: get_option('datadir') / 'fog_spheres')

cmake = import('cmake')
package_folder = get_option('datadir') / 'cmake/fog_spheres'
install_data('fog_spheresConfig.cmake', install_dir: package_folder)
cmake.write_basic_package_version_file(name: 'fog_spheres', version: meson.project_version(),
  compatibility: 'SameMajorVersion', arch_independent: true, install_dir: package_folder)
configure_file(input: 'meson_targets.cmake.in', output: 'fog_spheresTargets.cmake',
  configuration: {'includedir': get_option('prefix') / get_option('includedir'),
                  'libdir': get_option('prefix') / get_option('libdir'),
                  'has_c_library': get_option('build_c').to_string(),
                  'c_library_type': get_option('default_library') == 'static' ? 'STATIC' : 'UNKNOWN'},
  install_dir: package_folder)

pkgconfig = import('pkgconfig')
pkgconfig.generate(name: 'fog_spheres', requires: 'glm',
  description: 'Glowing fog round the lights of any OpenGL 4.5 engine',
  install_dir: get_option('datadir') / 'pkgconfig')
if get_option('build_c')
  # A C compiler does not link the C++ runtime by itself.
  has_libcpp = meson.get_compiler('cpp').get_define('_LIBCPP_VERSION', prefix: '#include <new>') != ''
  # Naming the target instead would make its users need glm, which is compiled in.
  pkgconfig.generate(name: 'fog_spheres_c', description: 'The C interface of fog_spheres',
    libraries: ['-L${libdir}', '-lfog_spheres_c'],
    libraries_private: [has_libcpp ? '-lc++' : '-lstdc++', '-lm'])
endif
