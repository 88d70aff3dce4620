#include "render/view.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace studio {

void set_depth_convention(bool reversed) {
    glClipControl(GL_LOWER_LEFT, reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    glClearDepth(reversed ? 0.0 : 1.0);
    glDepthFunc(reversed ? GL_GREATER : GL_LESS);
}

void View::bind() const {
    target->bind();
    set_depth_convention(reversed_depth);
    glFrontFace(glm::determinant(view) < 0.0f ? GL_CW : GL_CCW);
}

View reflected_in_water(const View& above, const example::RenderTarget& target) {
    const glm::mat4 view = glm::scale(above.view, {1.0f, -1.0f, 1.0f});
    const glm::vec4 water = glm::vec4(0.0f, 1.0f, 0.0f, 0.0f) * glm::inverse(view);

    // Clip z + w becomes the height above the water, scaled so that the far plane passes through
    // the highest far corner of the old frustum.
    const glm::mat4 unproject = glm::inverse(above.projection);
    const glm::vec4 corner = unproject * glm::vec4(glm::sign(glm::vec2(water * unproject)), 1, 1);
    const float scale = 2.0f / std::abs(glm::dot(water, corner));
    const glm::vec4 clip_z = scale * water - glm::row(above.projection, 3);
    return {&target, view, glm::row(above.projection, 2, clip_z)};
}

} // namespace studio
