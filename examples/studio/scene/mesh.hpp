// Indexed triangle meshes with texture coordinates and colours.
#pragma once

#include "common/mesh.hpp"

#include <glm/glm.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace studio {

struct Vertex {
    glm::vec3 position{0.0f};
    glm::vec3 normal{0.0f, 1.0f, 0.0f};
    glm::vec2 uv{0.0f};
    glm::vec4 color{1.0f};
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Adds a transformed, tinted copy of `shape`. Its front faces stay in front under a mirror.
    void add(const Mesh& shape, const glm::mat4& transform = glm::mat4(1.0f),
             glm::vec3 tint = glm::vec3(1.0f));
};

/// An axis-aligned box, empty at first.
struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void include(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void include(const Mesh& mesh) {
        for (const Vertex& vertex : mesh.vertices) include(vertex.position);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0f; }
    [[nodiscard]] float radius() const { return glm::distance(low, high) / 2.0f; }
};

Mesh indexed(const example::Mesh& triangles);

/// A copy in which each triangle has its own vertices and its own normal.
Mesh faceted(const Mesh& mesh);

/// Sets each normal to the mean of those of the triangles that share the vertex.
void smooth_normals(Mesh& mesh);

} // namespace studio
