test_dependencies = [fog_spheres_dep, fog_reference_dep, fog_example_common_dep, fog_warnings_dep,
                     dependency('doctest', include_type: 'system')]

fog_tests = executable('fog_tests',
  'main.cpp', 'c/interface_test.cpp', 'windows/wgl_test.cpp',
  'bad_glows_test.cpp', 'blending_test.cpp', 'buckets_test.cpp', 'calls_test.cpp',
  'cameras_test.cpp', 'crowds_test.cpp', 'depth_test.cpp', 'diagnosis_test.cpp', 'drivers_test.cpp',
  'errors_test.cpp', 'fog_input_test.cpp', 'fog_test.cpp', 'lights_test.cpp', 'memory_test.cpp',
  'programs_test.cpp', 'properties_test.cpp', 'queries_test.cpp', 'recipes_test.cpp',
  'reference_fog_test.cpp', 'reference_shadows_test.cpp', 'reference_test.cpp', 'regions_test.cpp',
  'scales_test.cpp', 'shadows_test.cpp', 'state_test.cpp', 'targets_test.cpp', 'thin_test.cpp',
  'transparency_test.cpp', 'uses_test.cpp',
  'support/allocations.cpp', 'support/canvas.cpp', 'support/fog_checks.cpp', 'support/gl_spy.cpp',
  'support/gl_state.cpp', 'support/hazards.cpp', 'support/host.cpp', 'support/hostile_state.cpp',
  'support/image.cpp', 'support/random.cpp', 'support/shot.cpp', 'support/solids.cpp',
  cpp_args: ['-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
             '-DFOG_PROJECT_VERSION="@0@"'.format(meson.project_version())],
  dependencies: [test_dependencies, fog_spheres_c_dep,
                 on_windows ? cpp.find_library('opengl32') : []],
  link_with: static_library('fog_fast_math', 'support/fast_math.cpp',
    cpp_args: cpp.get_argument_syntax() == 'msvc' ? '/fp:fast' : '-ffast-math',
    dependencies: test_dependencies))
test('fog_tests', fog_tests, args: '--test-suite-exclude=fog,shadows', timeout: 1500)
test('fog_accuracy_tests', fog_tests, args: '--test-suite=fog,shadows', timeout: 1500)

cmake = find_program('cmake', required: false, disabler: true)
test('fog_embedded_shaders_are_fresh', cmake,
     args: ['-DOUTPUT=' + meson.current_build_dir() / 'fresh_shaders',
            '-P', files('check_embedded_shaders.cmake')])

executable('fog_dump_shaders', 'dump_shaders.cpp', dependencies: [fog_spheres_dep, fog_warnings_dep])

executable('fog_vendor_report', 'vendors/report.cpp', 'support/gl_spy.cpp',
           dependencies: [fog_spheres_dep, fog_example_common_dep, fog_warnings_dep])

if get_option('default_library') == 'shared' and not on_windows
  test('fog_from_python', find_program('c/ctypes_test.py'), args: fog_spheres_c)
endif
