executable('fog_openscenegraph', 'main.cpp', dependencies: [fog_spheres_dep, fog_warnings_dep,
  dependency('openscenegraph', version: '>=3.6', include_type: 'system')])
