#include "camera.hpp"

#include "spans.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fog_reference {
namespace {

using glm::dvec2;
using glm::dvec3;
using glm::dvec4;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Cuts the visible part down to where `at_origin + t * slope >= 0`.
void keep_positive(Ray& ray, double at_origin, double slope) {
    ray = cut_to(ray, where_positive(visible_span(ray), at_origin, slope));
}

} // namespace

Camera::Camera(const fog_spheres::Frame& frame)
    : view_(frame.view), view_to_world_(glm::inverse(view_)), projection_(frame.projection),
      viewport_(frame.viewport.value_or(fog_spheres::Viewport{})),
      logarithmic_(frame.logarithmic_depth), ignore_clip_planes_(frame.ignore_clip_planes),
      perspective_(dvec3(glm::row(projection_, 3)) != dvec3(0.0)),
      lowest_z_(frame.depth_convention.clip_depth == fog_spheres::ClipDepth::zero_to_one ? 0 : -1),
      y_sign_(frame.depth_convention.clip_origin == fog_spheres::ClipOrigin::upper_left ? -1 : 1) {
    if (const auto& range = frame.depth_convention.range) {
        range_ = {range->near_value, range->far_value};
    }
    const dvec3 forward = perspective_ ? dvec3(glm::row(projection_, 3)) : dvec3(0.0, 0.0, 1.0);
    unproject_ = glm::inverse(glm::transpose(
        glm::dmat3(dvec3(glm::row(projection_, 0)), dvec3(glm::row(projection_, 1)), forward)));

    if (perspective_) {
        // The eye has w = 0, so the sign of its clip z tells from which side NDC z comes in.
        const dvec3 eye = -unproject_ * dvec3(projection_[3].x, projection_[3].y, projection_[3].w);
        reversed_ = (projection_ * dvec4(eye, 1.0)).z > 0.0;
    } else {
        reversed_ = frame.depth_convention.reversed.value_or(false) != (range_[0] > range_[1]);
    }
}

Ray Camera::ray(glm::ivec2 pixel, double depth) const {
    const dvec4 shift = projection_[3];
    const double away = reversed_ ? -1.0 : 1.0;
    dvec3 origin = -unproject_ * dvec3(shift.x, shift.y, shift.w);
    dvec3 step = unproject_ * dvec3(to_ndc(pixel), 1.0);
    if (!perspective_) {
        origin = unproject_ * dvec3(to_ndc(pixel) * shift.w - dvec2(shift), 0.0);
        step = unproject_[2] * std::copysign(1.0, away * (projection_ * dvec4(unproject_[2], 0)).z);
    }
    step /= glm::length(glm::dmat3(view_to_world_) * step);
    Ray ray{view_to_world_ * dvec4(origin, 1.0), glm::dmat3(view_to_world_) * step,
            perspective_ ? 0.0 : -infinity, infinity};

    // Clip coordinates are linear in t, so each plane of constant NDC z keeps a half of the line.
    const dvec4 clip = projection_ * dvec4(origin, 1.0);
    const dvec4 clip_step = projection_ * dvec4(step, 0.0);
    const auto keep_side = [&](double stored, double side) {
        const double z = glm::mix(lowest_z_, 1.0, (stored - range_[0]) / (range_[1] - range_[0]));
        keep_positive(ray, side * (clip.z - z * clip.w), side * (clip_step.z - z * clip_step.w));
    };
    if (!ignore_clip_planes_) keep_side(near_depth(), away);

    depth = std::clamp(depth, std::min(range_[0], range_[1]), std::max(range_[0], range_[1]));
    if (is_sky(depth) && ignore_clip_planes_) return ray;
    if (logarithmic_) {
        const double scale = logarithmic_->scale;
        const double w = std::expm1(depth * std::log1p(scale * logarithmic_->far_distance)) / scale;
        keep_positive(ray, w - clip.w, -clip_step.w);
    } else {
        keep_side(depth, -away);
    }
    return ray;
}

double Camera::depth_of(const dvec3& point) const {
    const dvec4 clip = to_clip(point);
    if (logarithmic_) {
        const double scale = logarithmic_->scale;
        return std::log1p(scale * clip.w) / std::log1p(scale * logarithmic_->far_distance);
    }
    return glm::mix(range_[0], range_[1], (clip.z / clip.w - lowest_z_) / (1.0 - lowest_z_));
}

std::optional<glm::ivec2> Camera::pixel_of(const dvec3& point) const {
    const dvec4 clip = to_clip(point);
    if (std::max(std::abs(clip.x), std::abs(clip.y)) >= clip.w) return std::nullopt;
    const dvec2 share = dvec2(clip.x, y_sign_ * clip.y) / clip.w * 0.5 + 0.5;
    return glm::ivec2(viewport_.x, viewport_.y) +
           glm::ivec2(share * dvec2(viewport_.width, viewport_.height));
}

double Camera::pixel_size(const dvec3& point) const {
    const glm::dmat3 steps = glm::dmat3(view_to_world_) * unproject_;
    return 2.0 * to_clip(point).w *
           std::max(glm::length(steps[0]) / viewport_.width,
                    glm::length(steps[1]) / viewport_.height);
}

Ray Camera::sight_of(const dvec3& point) const {
    const Ray any = ray({0, 0}, far_depth());
    const double t = perspective_ ? glm::distance(point, any.origin)
                                  : glm::dot(point - any.origin, any.direction);
    if (!perspective_) return {point - t * any.direction, any.direction, -infinity, t};
    return {any.origin, t > 0.0 ? (point - any.origin) / t : any.direction, 0.0, t};
}

double Camera::pixel_size_at(double distance) const {
    if (!perspective_) return pixel_size(dvec3(0.0));
    const dvec3 forward = glm::normalize(dvec3(glm::row(projection_ * view_, 3)));
    return distance * pixel_size(ray({0, 0}, far_depth()).origin + forward);
}

dvec4 Camera::row_plane(int y) const {
    const glm::dmat4 to_clip = projection_ * view_;
    const dvec4 plane = glm::row(to_clip, 1) - to_ndc({0, y}).y * glm::row(to_clip, 3);
    return plane / glm::length(dvec3(plane));
}

bool Camera::is_sky(double depth) const {
    const auto stored = static_cast<float>(depth);
    const auto far_value = static_cast<float>(far_depth());
    return far_depth() > near_depth() ? stored >= far_value : stored <= far_value;
}

dvec2 Camera::to_ndc(glm::ivec2 pixel) const {
    const dvec2 centre = dvec2(pixel.x - viewport_.x, pixel.y - viewport_.y) + 0.5;
    return (2.0 * centre / dvec2(viewport_.width, viewport_.height) - 1.0) * dvec2(1.0, y_sign_);
}

dvec4 Camera::to_clip(const dvec3& point) const {
    return projection_ * (view_ * dvec4(point, 1.0));
}

} // namespace fog_reference
