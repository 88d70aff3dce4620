#include "benchmark/baselines/hulls.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace bench {

example::Mesh sphere_hull() {
    example::Mesh hull = example::sphere_mesh(1);
    float nearest_face = 1.0f;
    for (std::size_t i = 0; i < hull.size(); i += 3) {
        const glm::vec3& corner = hull[i].position;
        const glm::vec3 normal = glm::normalize(
            glm::cross(hull[i + 1].position - corner, hull[i + 2].position - corner));
        nearest_face = std::min(nearest_face, glm::dot(normal, corner));
    }
    for (example::Vertex& vertex : hull) vertex.position /= nearest_face;
    return hull;
}

example::Mesh cone_hull() {
    constexpr int sides = 12;
    return example::cylinder_mesh(sides, 0.0f, 1.0f / std::cos(glm::pi<float>() / sides));
}

Hulls::Hulls(const example::Mesh& hull, std::size_t record_bytes) {
    // Indexed, so that each corner is transformed once.
    std::vector<glm::vec3> corners;
    std::vector<GLushort> indices;
    for (const example::Vertex& vertex : hull) {
        const auto known = std::find(corners.begin(), corners.end(), vertex.position);
        indices.push_back(static_cast<GLushort>(known - corners.begin()));
        if (known == corners.end()) corners.push_back(vertex.position);
    }
    vertices_.upload(corners);
    indices_.upload(indices);

    glVertexArrayElementBuffer(vertex_array_, indices_.name());
    glVertexArrayVertexBuffer(vertex_array_, 0, vertices_.name(), 0, sizeof(glm::vec3));
    glVertexArrayAttribFormat(vertex_array_, 0, 3, GL_FLOAT, GL_FALSE, 0);
    glEnableVertexArrayAttrib(vertex_array_, 0);

    glVertexArrayVertexBuffer(vertex_array_, 1, instances_.name(), 0,
                              static_cast<GLsizei>(record_bytes));
    glVertexArrayBindingDivisor(vertex_array_, 1, 1);
    constexpr GLuint vec4_bytes = sizeof(glm::vec4);
    for (GLuint field = 0; field < record_bytes / vec4_bytes; ++field) {
        glVertexArrayAttribFormat(vertex_array_, field + 1, 4, GL_FLOAT, GL_FALSE,
                                  field * vec4_bytes);
        glVertexArrayAttribBinding(vertex_array_, field + 1, 1);
        glEnableVertexArrayAttrib(vertex_array_, field + 1);
    }
}

void Hulls::draw() const {
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    glEnable(GL_DEPTH_CLAMP); // or the far plane would cut holes in them
    glBindVertexArray(vertex_array_);
    glDrawElementsInstanced(GL_TRIANGLES, indices_.count(), GL_UNSIGNED_SHORT, nullptr,
                            instances_.count());
    glDisable(GL_DEPTH_CLAMP);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
}

} // namespace bench
