add_languages('c', native: false)
cpp = meson.get_compiler('cpp')

# CI adds --werror.
fog_warnings_dep = declare_dependency(compile_args: cpp.get_supported_arguments(
  '-Wall', '-Wextra', '-Wpedantic', '-Wconversion', '-Wshadow'))
glfw_dep = dependency('glfw3', version: '>=3.3', include_type: 'system')
# Headers only, so that programs need no libstb to run.
stb_dep = dependency('stb', include_type: 'system').partial_dependency(compile_args: true)

# glad writes a tree, and Meson tracks only files in this folder, so it runs when configuring.
glad_folder = meson.current_build_dir() / 'glad'
run_command('glad', '--quiet', '--reproducible', '--api', 'gl:compatibility=4.6',
            '--extensions', 'GL_KHR_debug', '--out-path', glad_folder, 'c', check: true)
glad_include = include_directories('glad/include', is_system: true)
fog_glad_dep = declare_dependency(
  link_with: static_library('fog_glad', glad_folder / 'src/gl.c', include_directories: glad_include),
  include_directories: glad_include,
  compile_args: '-DGLFW_INCLUDE_NONE')

on_windows = host_machine.system() == 'windows'
examples_include = include_directories('..')
fog_example_common_dep = declare_dependency(
  link_with: static_library('fog_example_common',
    'gl_objects.cpp', 'mesh.cpp', 'png.cpp', 'render_target.cpp', 'shadow_painter.cpp',
    on_windows ? 'headless_context_glfw.cpp' : 'headless_context_egl.cpp',
    include_directories: examples_include,
    dependencies: [fog_glad_dep, fog_spheres_dep, stb_dep, fog_warnings_dep,
                   on_windows ? glfw_dep : dependency('egl')]),
  include_directories: examples_include,
  dependencies: [fog_glad_dep, fog_spheres_dep])
