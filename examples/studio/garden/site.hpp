// The garden's plan, in metres. Points on the plan are (x, z); the water lies at y = 0.
#pragma once

#include "modelling/shapes.hpp"

namespace studio::garden {

using namespace modelling;

inline constexpr float lawn_level = 0.3f;
inline constexpr vec2 pavilion_site{-4.2f, -6.5f};
inline constexpr vec2 bridge_west_end{1.6f, -5.6f};
inline constexpr vec2 bridge_east_end{8.2f, -4.4f};
inline constexpr vec2 gate_site{15.0f, -14.0f};

/// The distance from the water's edge; negative in the pond.
float distance_to_pond(vec2 point);

/// The middle of the path, from the camera at t = 0 to the gate at t = 1.
vec2 path_point(float t);
/// The unit vector to the right of the path.
vec2 path_right(float t);
float distance_to_path(vec2 point);

vec3 on_ground(vec2 point);

inline vec3 at_height(vec2 point, float height) { return {point.x, height, point.y}; }
inline vec2 on_plan(vec3 point) { return {point.x, point.z}; }

} // namespace studio::garden
