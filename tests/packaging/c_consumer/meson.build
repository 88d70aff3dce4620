project('consumer', 'c')

executable('consumer', 'main.c',
  dependencies: dependency('fog_spheres_c', fallback: ['fog_spheres', 'fog_spheres_c_dep']))
