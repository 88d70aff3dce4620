// The few shapes that the built-in scenes are modelled from.
#pragma once

#include "scene/mesh.hpp"

#include <functional>
#include <vector>

namespace studio::modelling {

using glm::vec2;
using glm::vec3;

/// Scales, turns about Y by `yaw` radians, and then moves to `position`.
glm::mat4 place(vec3 position, float yaw = 0.0f, vec3 scale = vec3(1.0f));

/// The point of the unit circle in the XZ plane that is this many turns from +X.
vec3 around(float turns);

/// The smooth surface `point(u, v)` over the unit square, with (u, v) as its texture coordinates.
Mesh sheet(int columns, int rows, const std::function<vec3(float u, float v)>& point);

/// A profile of (radius, height) points, turned about Y.
Mesh lathe(int sides, const std::vector<vec2>& profile);

/// A round bar along `point(t)`, for t from 0 to 1, that tapers evenly.
Mesh tube(int segments, float first_radius, float last_radius,
          const std::function<vec3(float t)>& point);
Mesh rod(vec3 from, vec3 to, float radius);

Mesh box(vec3 centre, vec3 size);

/// A ball of radius 1.
Mesh ball();

/// The parabola from `from` to `to` whose middle is `rise` above the straight line.
vec3 arc(vec3 from, vec3 to, float rise, float t);

/// `index / count`.
inline float share(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

} // namespace studio::modelling
