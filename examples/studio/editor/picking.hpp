// From the world to the picture and back. Pixels count from the picture's top left corner.
#pragma once

#include "editor/items.hpp"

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
    /// The line of sight through a pixel.
    [[nodiscard]] Ray ray_through(glm::vec2 pixel) const;

  private:
    glm::mat4 view_;
    glm::mat4 projection_;
    glm::vec2 size_;
};

/// How many pixels away a handle can be grabbed from.
inline constexpr float fingertip = 16.0f;

/// Where the handle that aims a spot is drawn, a short way along its axis. Other items have none.
std::optional<glm::vec2> aiming_handle(const Setup& setup, Item item, const Projector& projector);

/// The item whose centre is nearest the pixel, if one is within a fingertip of it.
std::optional<Item> pick_centre(const Setup& setup, const Projector& projector, glm::vec2 pixel);

/// The smallest-looking sphere that covers the pixel and does not hold the camera.
std::optional<Item> pick_sphere(const Setup& setup, const Projector& projector, glm::vec2 pixel);

} // namespace studio
