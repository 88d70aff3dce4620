#include <fog_spheres.hpp>

#include <cstdio>

int main() { std::puts(fog_spheres::transparency_glsl({}).c_str()); }
