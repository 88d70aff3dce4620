#include "modelling/shapes.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtx/transform.hpp>

#include <cmath>

namespace studio::modelling {

glm::mat4 place(vec3 position, float yaw, vec3 scale) {
    return glm::translate(position) * glm::rotate(yaw, vec3(0, 1, 0)) * glm::scale(scale);
}

vec3 around(float turns) {
    const float angle = turns * glm::two_pi<float>();
    return {std::cos(angle), 0.0f, -std::sin(angle)};
}

Mesh sheet(int columns, int rows, const std::function<vec3(float, float)>& point) {
    Mesh mesh;
    const auto stride = static_cast<std::uint32_t>(columns + 1);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            Vertex& vertex = mesh.vertices.emplace_back();
            vertex.uv = {share(column, columns), share(row, rows)};
            vertex.position = point(vertex.uv.x, vertex.uv.y);
            if (row == rows || column == columns) continue;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, here + stride + 1, here,
                                                     here + stride + 1, here + stride});
        }
    }
    smooth_normals(mesh);
    return mesh;
}

Mesh lathe(int sides, const std::vector<vec2>& profile) {
    const int rows = static_cast<int>(profile.size()) - 1;
    return sheet(sides, rows, [&](float u, float v) {
        const vec2 point = profile[static_cast<std::size_t>(std::lround(v * float(rows)))];
        return around(u) * point.x + vec3(0.0f, point.y, 0.0f);
    });
}

Mesh tube(int segments, float first_radius, float last_radius,
          const std::function<vec3(float)>& point) {
    const int sides = first_radius > 0.08f ? 8 : 4;
    const vec3 chord = glm::normalize(point(1.0f) - point(0.0f));
    const vec3 across = glm::cross(chord, std::abs(chord.y) < 0.9f ? vec3(0, 1, 0) : vec3(1, 0, 0));
    return sheet(sides, segments, [&](float u, float t) {
        const vec3 along = glm::normalize(point(t + 0.01f) - point(t - 0.01f));
        const vec3 side = glm::normalize(glm::cross(along, across));
        const vec3 circle = around(u);
        const vec3 outward = side * circle.x + glm::cross(side, along) * circle.z;
        return point(t) + outward * glm::mix(first_radius, last_radius, t);
    });
}

Mesh rod(vec3 from, vec3 to, float radius) {
    return tube(1, radius, radius, [&](float t) { return glm::mix(from, to, t); });
}

Mesh box(vec3 centre, vec3 size) {
    return indexed(example::box_mesh(centre - size / 2.0f, centre + size / 2.0f));
}

Mesh ball() { return indexed(example::sphere_mesh(2)); }

vec3 arc(vec3 from, vec3 to, float rise, float t) {
    return glm::mix(from, to, t) + vec3(0.0f, 4.0f * rise * t * (1.0f - t), 0.0f);
}

} // namespace studio::modelling
