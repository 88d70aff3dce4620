// Triangle meshes of simple shapes, wound anticlockwise seen from outside.
#pragma once

#include "common/gl_objects.hpp"

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace example {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Three vertices for each triangle.
using Mesh = std::vector<Vertex>;

/// Adds a flat-shaded triangle.
void add_triangle(Mesh& mesh, const glm::vec3& a, const glm::vec3& b, const glm::vec3& c);

/// Adds a transformed copy of `part`.
void add_mesh(Mesh& mesh, const Mesh& part, const glm::mat4& transform);

/// The axis-aligned box between two corners.
Mesh box_mesh(const glm::vec3& low, const glm::vec3& high);

/// A smooth sphere with 20 * 4^subdivisions faces and its vertices at radius 1.
Mesh sphere_mesh(int subdivisions);

/// A capped, flat-shaded cylinder or cone round the y axis, from y = 0 to y = 1.
Mesh cylinder_mesh(int sides, float bottom_radius = 1.0f, float top_radius = 1.0f);

/// A mesh in GL buffers, with the position in attribute 0 and the normal in attribute 1.
class GpuMesh {
  public:
    explicit GpuMesh(const Mesh& mesh);

    /// Draws with the current program, and leaves the vertex array bound.
    void draw() const;

  private:
    GlObject vertices_;
    GlObject vertex_array_;
    GLsizei vertex_count_;
};

} // namespace example
