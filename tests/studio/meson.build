fog_studio_tests = executable('fog_studio_tests',
  'main.cpp', 'cpp_export_test.cpp', 'editing_test.cpp', 'gltf_compression_test.cpp',
  'gltf_test.cpp', 'picture_test.cpp', 'session_test.cpp', 'setup_file_test.cpp',
  cpp_args: '-DFOG_STUDIO_FIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures'),
  dependencies: [fog_studio_core_dep, json_dep, codecs_dep, fog_warnings_dep,
                 dependency('doctest', include_type: 'system')])
test('fog_studio_tests', fog_studio_tests, timeout: 600)
