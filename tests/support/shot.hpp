// A description of one picture: the camera, what glows, what hides it, and the target.
#pragma once

#include "common/render_target.hpp"
#include "reference/accuracy.hpp"

#include <glm/glm.hpp>

#include <functional>
#include <limits>
#include <vector>

namespace fog_test {

using namespace fog_spheres;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline bool contains(const Viewport& box, int x, int y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

// ---- Lenses: projections for GL's default conventions, in double precision

/// `far_plane` may be infinite.
glm::dmat4 perspective(double degrees, double aspect = 1.0, double near_plane = 0.1,
                       double far_plane = 100.0);
glm::dmat4 orthographic(double half_size, double near_plane = 0.1, double far_plane = 100.0);

/// Moves the near plane to a view-space plane whose normal points away from the eye, as engines do
/// for mirrors and portals. The far plane tilts to stay outside the old frustum.
glm::dmat4 with_oblique_near_plane(glm::dmat4 lens, glm::dvec3 point, glm::dvec3 normal);

/// How an engine sets up its depth.
struct Convention {
    ClipDepth clip_depth = ClipDepth::negative_one_to_one;
    ClipOrigin clip_origin = ClipOrigin::lower_left;
    /// Whether the projection maps the near plane to the top of the clip range.
    bool reversed_projection = false;
    DepthRange range;

    [[nodiscard]] bool nearer_is_greater() const {
        return reversed_projection != (range.near_value > range.far_value);
    }
    /// Sets clip control, the depth range and the depth function.
    void apply() const;
};

inline constexpr Convention reversed_zero_to_one{
    ClipDepth::zero_to_one, ClipOrigin::lower_left, true, {}};

/// Both clip depths and both origins, normal and reversed.
std::vector<Convention> all_conventions();
std::ostream& operator<<(std::ostream& out, const Convention& convention);

// ---- Opaque surfaces

struct Probe {
    fog_reference::Ray ray;
    glm::ivec2 pixel;
    int sample;
};

/// The distance along a ray to what it hits, or infinity.
using Surface = std::function<double(const Probe&)>;

Surface wall(glm::dvec3 point, glm::dvec3 normal = {0.0, 0.0, 1.0});
Surface nearest_of(Surface first, Surface second);
/// The part of `surface` that `covers` accepts.
Surface where(std::function<bool(const Probe&)> covers, Surface surface);

// ---- The whole picture

struct Shot {
    glm::ivec2 size{256, 256};
    example::TargetFormat format{GL_RGBA32F, GL_DEPTH_COMPONENT32F, 1};
    /// Not black and not opaque, so that replacing the colour or touching alpha shows.
    glm::vec4 background{0.03125f, 0.0625f, 0.0f, 0.25f};
    /// Empty is the whole target. The depth outside it is at the near plane.
    std::optional<Viewport> viewport;

    glm::dmat4 view{1.0};
    glm::dmat4 lens = perspective(60.0);
    Convention convention;
    /// Intensity, haze and the like. Its matrices, viewport and convention are not used.
    Frame settings;

    std::vector<Sphere> spheres{{{0.0f, 0.0f, -5.0f}, 1.0f}};
    std::vector<Light> lights;
    /// These two are uploaded by `ScopedScene`.
    std::vector<Mist> mists;
    std::vector<ShadowMap> shadow_maps;
    /// Empty is bare sky.
    Surface surface;

    [[nodiscard]] Viewport area() const {
        return viewport.value_or(Viewport{0, 0, size.x, size.y});
    }
    /// What an engine would pass: the settings and the matrices, with the rest left to GL's state.
    [[nodiscard]] Frame frame() const;
    /// The same with the viewport and the convention spelt out.
    [[nodiscard]] Frame explicit_frame() const;
    [[nodiscard]] fog_reference::Camera camera() const {
        return fog_reference::Camera(explicit_frame());
    }
    /// The contents of the depth buffer, row by row, rounded to its format.
    [[nodiscard]] std::vector<float> depth(int sample = 0) const;
};

/// A small shot with a bit of everything: overlapping spheres, a spot and a point light, a floor, a
/// pillar in front of them, and sky. Its size is no multiple of a tile.
Shot courtyard();

} // namespace fog_test
