#include "scene/mesh.hpp"

#include <utility>

namespace studio {
namespace {

/// Degenerate triangles get some normal rather than NaN.
glm::vec3 unit_or_up(glm::vec3 normal) {
    const float length = glm::length(normal);
    return length > 0.0f ? normal / length : glm::vec3(0.0f, 1.0f, 0.0f);
}

void add_unshared(Mesh& mesh, const Vertex& vertex) {
    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back(vertex);
}

} // namespace

void Mesh::add(const Mesh& shape, const glm::mat4& transform, glm::vec3 tint) {
    const glm::mat3 axes(transform);
    const bool mirrored = glm::determinant(axes) < 0.0f;
    // The cofactors: the inverse transpose but for a factor, and defined for a flattening scale.
    const glm::mat3 for_normals =
        glm::mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                  glm::cross(axes[0], axes[1])) *
        (mirrored ? -1.0f : 1.0f);

    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vertex& vertex : shape.vertices) {
        vertices.push_back({glm::vec3(transform * glm::vec4(vertex.position, 1.0f)),
                            unit_or_up(for_normals * vertex.normal), vertex.uv,
                            vertex.color * glm::vec4(tint, 1.0f)});
    }
    for (std::size_t i = 0; i + 2 < shape.indices.size(); i += 3) {
        std::uint32_t b = shape.indices[i + 1];
        std::uint32_t c = shape.indices[i + 2];
        if (mirrored) std::swap(b, c);
        indices.insert(indices.end(), {first + shape.indices[i], first + b, first + c});
    }
}

Mesh indexed(const example::Mesh& triangles) {
    Mesh mesh;
    for (const example::Vertex& vertex : triangles) {
        add_unshared(mesh, {vertex.position, vertex.normal});
    }
    return mesh;
}

Mesh faceted(const Mesh& mesh) {
    Mesh facets;
    for (const std::uint32_t index : mesh.indices) add_unshared(facets, mesh.vertices[index]);
    smooth_normals(facets);
    return facets;
}

void smooth_normals(Mesh& mesh) {
    for (Vertex& vertex : mesh.vertices) vertex.normal = glm::vec3(0.0f);
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        Vertex& a = mesh.vertices[mesh.indices[i]];
        Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const glm::vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
        for (Vertex* corner : {&a, &b, &c}) corner->normal += normal;
    }
    for (Vertex& vertex : mesh.vertices) vertex.normal = unit_or_up(vertex.normal);
}

} // namespace studio
