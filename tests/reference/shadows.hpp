// Which parts of a ray a light's shadow maps leave lit. It is exact: the ray is followed from texel
// to texel, and cut where it passes behind each one's occluder.
#pragma once

#include "spans.hpp"

#include <vector>

namespace fog_reference {

/// A CPU copy of a shadow map: only its own layer, and its own part of an atlas.
struct ShadowImage {
    /// Its `texture`, `layer` and `viewport` are not used. What its `depth_convention` leaves empty
    /// is GL's default.
    fog_spheres::ShadowMap map;
    glm::ivec2 size{0};
    /// Rows from the first that GL stores. A cube has six faces of `size`, in GL's order.
    std::vector<float> texels;
    bool is_cube = false;
};

/// All the shadow maps of one light, or of the sun.
class Shadows {
  public:
    /// Earlier maps take precedence. Only cubes and radial maps use `light_position`.
    void add(const ShadowImage& image, const glm::dvec3& light_position);

    /// The parts of the visible ray that no map hides, in order. The ray must be finite.
    [[nodiscard]] std::vector<Span> lit_spans(const Ray& ray) const;

    [[nodiscard]] bool empty() const { return faces_.empty(); }

  private:
    /// A flat map, or one face of a cube.
    struct Face {
        /// Gives (x, y, z, w), where x / w and y / w run from 0 to 1 over the texels, and z / w is
        /// what a surface at the point would store in a projected map.
        glm::dmat4 from_world{1.0};
        /// The least and the greatest z / w of a point that the face contains.
        glm::dvec2 depth_limits{0.0};
        bool nearer_is_greater = false;
        double radial_range = 0.0;
        glm::dvec3 light_position{0.0};
        glm::ivec2 size{0};
        std::vector<float> texels;

        [[nodiscard]] Span contained_part(const Ray& ray) const;
        /// Appends the lit parts of `span`, which the face must contain.
        void find_lit_parts(const Ray& ray, Span span, std::vector<Span>& lit) const;
    };

    std::vector<Face> faces_;
};

} // namespace fog_reference
