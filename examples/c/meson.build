executable('fog_c', 'main.c', override_options: 'c_std=c99',
           dependencies: [fog_spheres_c_dep, fog_glad_dep, glfw_dep, fog_warnings_dep])
