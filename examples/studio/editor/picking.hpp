// From the world to the picture and back. Pixels count from the picture's top left corner.
#pragma once

#include "editor/glows.hpp"

namespace studio {

class Projector {
  public:
    Projector(const Camera& camera, const Lens& lens, glm::vec2 picture_size);

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<glm::vec2> pixel_of(glm::vec3 point) const;
    /// The world size of a pixel at the point's depth.
    [[nodiscard]] float pixel_size_at(glm::vec3 point) const;
    /// The move, parallel to the picture, that carries a point across it by this many pixels.
    [[nodiscard]] glm::vec3 offset_for(glm::vec3 point, glm::vec2 pixels) const;

  private:
    glm::mat4 view_;
    glm::mat4 projection_;
    glm::vec2 size_;
};

/// The glow whose centre is nearest the pixel, if one is within a fingertip of it.
std::optional<Glow> pick_centre(const Setup& setup, const Projector& projector, glm::vec2 pixel);

/// The smallest-looking sphere that covers the pixel and does not hold the camera.
std::optional<Glow> pick_sphere(const Setup& setup, const Projector& projector, glm::vec2 pixel);

} // namespace studio
