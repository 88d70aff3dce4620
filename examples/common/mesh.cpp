#include "common/mesh.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <cmath>
#include <cstddef>

namespace example {
namespace {

/// The point on a ring round the y axis, `turns` of the way round it.
glm::vec3 on_ring(float turns, float radius, float y) {
    const float angle = glm::two_pi<float>() * turns;
    return {radius * std::sin(angle), y, radius * std::cos(angle)};
}

void add_sphere_patch(Mesh& mesh, const glm::vec3& a, const glm::vec3& b, const glm::vec3& c,
                      int subdivisions) {
    if (subdivisions == 0) {
        mesh.insert(mesh.end(), {{a, a}, {b, b}, {c, c}});
        return;
    }
    const glm::vec3 ab = glm::normalize(a + b);
    const glm::vec3 bc = glm::normalize(b + c);
    const glm::vec3 ca = glm::normalize(c + a);
    add_sphere_patch(mesh, a, ab, ca, subdivisions - 1);
    add_sphere_patch(mesh, b, bc, ab, subdivisions - 1);
    add_sphere_patch(mesh, c, ca, bc, subdivisions - 1);
    add_sphere_patch(mesh, ab, bc, ca, subdivisions - 1);
}

} // namespace

void add_triangle(Mesh& mesh, const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    mesh.insert(mesh.end(), {{a, normal}, {b, normal}, {c, normal}});
}

void add_mesh(Mesh& mesh, const Mesh& part, const glm::mat4& transform) {
    const glm::mat3 normal_transform = glm::inverseTranspose(glm::mat3(transform));
    for (const Vertex& vertex : part) {
        mesh.push_back({glm::vec3(transform * glm::vec4(vertex.position, 1.0f)),
                        glm::normalize(normal_transform * vertex.normal)});
    }
}

Mesh box_mesh(const glm::vec3& low, const glm::vec3& high) {
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        // The two faces across this axis: one at each corner, spanned towards the other corner.
        for (const bool at_high : {false, true}) {
            const glm::vec3& corner = at_high ? high : low;
            const glm::vec3& opposite = at_high ? low : high;
            const int u = (axis + (at_high ? 1 : 2)) % 3;
            const int v = (axis + (at_high ? 2 : 1)) % 3;
            glm::vec3 along_u = corner;
            glm::vec3 along_v = corner;
            glm::vec3 along_both = opposite;
            along_u[u] = opposite[u];
            along_v[v] = opposite[v];
            along_both[axis] = corner[axis];
            add_triangle(mesh, corner, along_u, along_both);
            add_triangle(mesh, corner, along_both, along_v);
        }
    }
    return mesh;
}

Mesh sphere_mesh(int subdivisions) {
    // An icosahedron: two poles, and two staggered rings of five between them.
    const float ring_y = 1.0f / std::sqrt(5.0f);
    const auto ring = [&](int tenth) {
        return on_ring(static_cast<float>(tenth % 10) / 10.0f, 2.0f * ring_y,
                       tenth % 2 == 0 ? ring_y : -ring_y);
    };
    Mesh mesh;
    for (int i = 0; i < 10; i += 2) {
        add_sphere_patch(mesh, {0.0f, 1.0f, 0.0f}, ring(i), ring(i + 2), subdivisions);
        add_sphere_patch(mesh, ring(i), ring(i + 1), ring(i + 2), subdivisions);
        add_sphere_patch(mesh, ring(i + 1), ring(i + 3), ring(i + 2), subdivisions);
        add_sphere_patch(mesh, {0.0f, -1.0f, 0.0f}, ring(i + 3), ring(i + 1), subdivisions);
    }
    return mesh;
}

Mesh cylinder_mesh(int sides, float bottom_radius, float top_radius) {
    Mesh mesh;
    for (int side = 0; side < sides; ++side) {
        const float start = static_cast<float>(side) / static_cast<float>(sides);
        const float end = static_cast<float>((side + 1) % sides) / static_cast<float>(sides);
        const glm::vec3 bottom_start = on_ring(start, bottom_radius, 0.0f);
        const glm::vec3 bottom_end = on_ring(end, bottom_radius, 0.0f);
        const glm::vec3 top_start = on_ring(start, top_radius, 1.0f);
        const glm::vec3 top_end = on_ring(end, top_radius, 1.0f);
        if (bottom_radius > 0.0f) {
            add_triangle(mesh, bottom_start, bottom_end, top_end);
            add_triangle(mesh, glm::vec3(0.0f), bottom_end, bottom_start);
        }
        if (top_radius > 0.0f) {
            add_triangle(mesh, bottom_start, top_end, top_start);
            add_triangle(mesh, {0.0f, 1.0f, 0.0f}, top_start, top_end);
        }
    }
    return mesh;
}

GpuMesh::GpuMesh(const Mesh& mesh)
    : vertices_(create_buffer(mesh)), vertex_array_(create_vertex_array()),
      vertex_count_(static_cast<GLsizei>(mesh.size())) {
    glVertexArrayVertexBuffer(vertex_array_, 0, vertices_, 0, sizeof(Vertex));
    glVertexArrayAttribFormat(vertex_array_, 0, 3, GL_FLOAT, GL_FALSE, offsetof(Vertex, position));
    glVertexArrayAttribFormat(vertex_array_, 1, 3, GL_FLOAT, GL_FALSE, offsetof(Vertex, normal));
    for (const GLuint attribute : {0U, 1U}) {
        glVertexArrayAttribBinding(vertex_array_, attribute, 0);
        glEnableVertexArrayAttrib(vertex_array_, attribute);
    }
}

void GpuMesh::draw() const {
    glBindVertexArray(vertex_array_);
    glDrawArrays(GL_TRIANGLES, 0, vertex_count_);
}

} // namespace example
