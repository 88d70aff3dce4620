// What the C in the docs takes for granted.
#include <fog_spheres.h>

#include <stdio.h>
#include <string.h>

extern float view[16], projection[16];

fog_spheres_gl_function load(const char* name, void* user);
