// The fly camera, and the lens that turns it into matrices.
#pragma once

#include <glm/glm.hpp>

namespace studio {

/// The yaw and the pitch that look along a direction, as for a `Camera`; and back.
glm::vec2 yaw_and_pitch_of(glm::vec3 direction);
glm::vec3 direction_of(glm::vec2 yaw_and_pitch);

/// Y is up. Angles are in degrees: yaw 0 looks along -Z, and a positive yaw turns right.
struct Camera {
    glm::vec3 position{0.0f, 1.7f, 0.0f};
    float yaw = 0.0f;
    float pitch = 0.0f;
    float field_of_view = 60.0f; ///< vertical
    float roll = 0.0f;           ///< a positive one leans the camera's top to the right

    static constexpr float steepest_pitch = 89.0f;

    [[nodiscard]] glm::vec3 forward() const;
    /// Level, whatever the roll.
    [[nodiscard]] glm::vec3 right() const;
    [[nodiscard]] glm::mat4 view() const;
    void turn(float yaw_change, float pitch_change);
    void look_along(glm::vec3 direction);
    /// Sets the roll so that this direction points up the picture.
    void roll_towards(glm::vec3 up);
};

struct Lens {
    float aspect = 1.0f;
    /// The distance of the subject. It sets the clip planes, and an orthographic lens shows things
    /// at the size that a perspective one shows them there.
    float focus_distance = 15.0f;
    bool orthographic = false;
    /// Maps near to 1 and far to 0, for `GL_ZERO_TO_ONE` clipping.
    bool reversed_depth = false;
};

glm::mat4 projection(const Camera& camera, const Lens& lens);

} // namespace studio
