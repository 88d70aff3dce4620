// What the C++ in the docs takes for granted. A block may declare any of these names itself.
#pragma once

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fog_spheres.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <string>
#include <vector>

extern fog_spheres::Context fog;
extern fog_spheres::Frame frame;
extern std::vector<fog_spheres::Sphere> spheres;
extern std::vector<fog_spheres::Light> lights;
extern glm::mat4 view, projection;

void log(const char* message);
