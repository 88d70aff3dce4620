// The rays of a frame, worked out in double precision from its matrices and depth convention.
#pragma once

#include <fog_spheres/types.hpp>

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

namespace fog_reference {

/// The world-space points `origin + t * direction`, visible for `begin <= t <= end`. The origin is
/// the eye or, for an orthographic camera, lies in the plane through the view's origin.
struct Ray {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0}; ///< of length 1
    double begin = 0.0;
    double end = 0.0;
};

class Camera {
  public:
    /// `frame.viewport` must be set. What `frame.depth_convention` leaves empty is GL's default.
    explicit Camera(const fog_spheres::Frame& frame);

    /// The ray through the centre of a pixel of the target, whose depth buffer holds `depth` there.
    [[nodiscard]] Ray ray(glm::ivec2 pixel, double depth) const;

    /// What the depth buffer holds for a surface at `point`; outside the depth range if clipped.
    [[nodiscard]] double depth_of(const glm::dvec3& point) const;

    /// The pixel of the viewport that shows `point`, if any does.
    [[nodiscard]] std::optional<glm::ivec2> pixel_of(const glm::dvec3& point) const;

    /// The longer side of a pixel, in world units, in the plane through `point` that is parallel to
    /// the image. Not positive for a point at or behind the eye.
    [[nodiscard]] double pixel_size(const glm::dvec3& point) const;

    /// The line from the camera through `point`, in view or not. Its `end` is the point's t.
    [[nodiscard]] Ray sight_of(const glm::dvec3& point) const;

    /// The longer side of a pixel in the middle of the view, at `distance` from the camera.
    [[nodiscard]] double pixel_size_at(double distance) const;

    [[nodiscard]] bool has_perspective() const { return perspective_; }

    /// The plane that holds every ray of a row of pixels: a unit normal and an offset.
    [[nodiscard]] glm::dvec4 row_plane(int y) const;

    /// The stored depths of the near and far planes.
    [[nodiscard]] double near_depth() const { return reversed_ ? range_[1] : range_[0]; }
    [[nodiscard]] double far_depth() const { return reversed_ ? range_[0] : range_[1]; }

    /// Whether a stored depth is at or beyond the far plane: nothing was drawn there.
    [[nodiscard]] bool is_sky(double depth) const;

  private:
    [[nodiscard]] glm::dvec2 to_ndc(glm::ivec2 pixel) const;
    [[nodiscard]] glm::dvec4 to_clip(const glm::dvec3& point) const;

    glm::dmat4 view_;
    glm::dmat4 view_to_world_;
    glm::dmat4 projection_;
    fog_spheres::Viewport viewport_;
    std::optional<fog_spheres::LogarithmicDepth> logarithmic_;
    bool ignore_clip_planes_;
    bool perspective_;
    /// NDC z is `lowest_z_` at `range_[0]` and 1 at `range_[1]`.
    glm::dvec2 range_{0.0, 1.0};
    double lowest_z_;
    double y_sign_;
    /// Whether NDC z falls with distance.
    bool reversed_ = false;
    /// Maps changes of clip x, y and w (orthographic: view z) to a step in view space.
    glm::dmat3 unproject_{1.0};
};

} // namespace fog_reference
