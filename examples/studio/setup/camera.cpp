#include "setup/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace studio {

glm::vec2 yaw_and_pitch_of(glm::vec3 direction) {
    return glm::degrees(glm::vec2(std::atan2(direction.x, -direction.z),
                                  std::atan2(direction.y, std::hypot(direction.x, direction.z))));
}

glm::vec3 direction_of(glm::vec2 yaw_and_pitch) {
    const float heading = glm::radians(yaw_and_pitch.x);
    const float climb = glm::radians(yaw_and_pitch.y);
    return {std::sin(heading) * std::cos(climb), std::sin(climb),
            -std::cos(heading) * std::cos(climb)};
}

glm::vec3 Camera::forward() const { return direction_of({yaw, pitch}); }

glm::vec3 Camera::right() const {
    return {std::cos(glm::radians(yaw)), 0.0f, std::sin(glm::radians(yaw))};
}

glm::mat4 Camera::view() const {
    const glm::vec3 up = glm::cross(right(), forward()) * std::cos(glm::radians(roll)) +
                         right() * std::sin(glm::radians(roll));
    return glm::translate(glm::lookAt(glm::vec3(0.0f), forward(), up), -position);
}

void Camera::turn(float yaw_change, float pitch_change) {
    yaw = std::remainder(yaw + yaw_change, 360.0f);
    pitch = std::clamp(pitch + pitch_change, -steepest_pitch, steepest_pitch);
}

void Camera::look_along(glm::vec3 direction) {
    yaw = pitch = 0.0f;
    const glm::vec2 angles = yaw_and_pitch_of(direction);
    turn(angles.x, angles.y);
}

void Camera::roll_towards(glm::vec3 up) {
    const float lean =
        std::atan2(glm::dot(up, right()), glm::dot(up, glm::cross(right(), forward())));
    // Rounded, so that a level camera's roll is 0 and not its rounding error.
    roll = std::round(glm::degrees(lean) * 1000.0f) / 1000.0f + 0.0f;
}

glm::mat4 projection(const Camera& camera, const Lens& lens) {
    const float near_plane = lens.focus_distance / 150.0f;
    const float far_plane = near_plane * 5000.0f;
    const float angle = glm::radians(camera.field_of_view);
    if (!lens.orthographic) {
        return lens.reversed_depth
                   ? glm::perspectiveRH_ZO(angle, lens.aspect, far_plane, near_plane)
                   : glm::perspectiveRH_NO(angle, lens.aspect, near_plane, far_plane);
    }
    const float top = lens.focus_distance * std::tan(angle / 2.0f);
    const float side = top * lens.aspect;
    return lens.reversed_depth ? glm::orthoRH_ZO(-side, side, -top, top, far_plane, near_plane)
                               : glm::orthoRH_NO(-side, side, -top, top, near_plane, far_plane);
}

} // namespace studio
