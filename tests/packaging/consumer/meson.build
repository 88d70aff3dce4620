project('consumer', 'cpp', default_options: ['cpp_std=c++17'])

executable('consumer', 'main.cpp', dependencies: [
  dependency('fog_spheres', fallback: 'fog_spheres'), dependency('egl'), dependency('opengl')])
