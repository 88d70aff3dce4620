// Opaque boxes, which make both a shot's depth and its shadow maps, by casting rays on the CPU.
#pragma once

#include "support/shot.hpp"

namespace fog_test {

/// The transform of the cube from -1 to 1 that makes the box between two corners.
glm::dmat4 box_between(const glm::dvec3& low, const glm::dvec3& high);

class Solids {
  public:
    /// Adds the cube from -1 to 1 under a transform.
    Solids& add(const glm::dmat4& transform);
    Solids& add(const glm::dvec3& low, const glm::dvec3& high) {
        return add(box_between(low, high));
    }
    /// Adds six walls round the space between two corners.
    Solids& add_room(const glm::dvec3& low, const glm::dvec3& high, double thickness);

    /// The distance to the first face that a ray meets from outside, or infinity.
    [[nodiscard]] double hit(const fog_reference::Ray& ray) const;
    [[nodiscard]] Surface surface() const;

  private:
    std::vector<glm::dmat4> to_cubes_;
};

/// How an engine stores a shadow map.
struct MapForm {
    GLenum target = GL_TEXTURE_2D;
    GLenum format = GL_DEPTH_COMPONENT32F;
    Convention convention = {};
    bool radial = false;
    /// Whether it is a part of a larger texture, the rest of which hides everything.
    bool in_atlas = false;
    int side = 256;
};

/// Draws shadow maps of some solids, and owns their textures. An array has the map in its last
/// layer.
class MapMaker {
  public:
    explicit MapMaker(Solids solids) : solids_(std::move(solids)) {}

    /// `lens` is for GL's default conventions.
    ShadowMap flat(std::size_t light, const glm::dmat4& view, const glm::dmat4& lens,
                   const MapForm& form = {});

    /// One map for a spot or a cube, and otherwise six faces.
    std::vector<ShadowMap> of_lamp(const Light& light, std::size_t index, const MapForm& form = {});

    /// Covers a ball, and four times as far along the light.
    ShadowMap of_sun(const Sun& sun, const glm::dvec3& center, double radius,
                     const MapForm& form = {});

  private:
    [[nodiscard]] std::vector<float> texels_of(const Shot& seen, double radial_range) const;
    GLuint new_texture(const MapForm& form, float hiding_value);

    Solids solids_;
    std::vector<example::GlObject> textures_;
};

} // namespace fog_test
