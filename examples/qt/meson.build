executable('fog_qt', 'main.cpp', dependencies: [fog_spheres_dep, fog_warnings_dep,
  dependency('qt6', modules: ['Core', 'Gui', 'Widgets', 'OpenGL', 'OpenGLWidgets'],
             include_type: 'system')])
