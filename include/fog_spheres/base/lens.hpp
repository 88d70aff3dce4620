// Takes a view and projection matrix apart, in double precision.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include <optional>

namespace fog_spheres::detail {

/// The inverse of the matrix with these rows. Empty if it is singular, whatever their scales.
inline std::optional<glm::dmat3> invert_rows(const glm::dmat3& rows) {
    const double volume = glm::length(rows[0]) * glm::length(rows[1]) * glm::length(rows[2]);
    if (glm::abs(glm::determinant(rows)) <= 1e-10 * volume) return std::nullopt;
    return glm::inverse(glm::transpose(rows));
}

/// A camera in terms of normalised device coordinates; see FsDepth for reach.
struct Lens {
    bool orthographic = false;
    bool near_is_high = false; ///< the near plane is at NDC z = 1
    glm::dvec3 eye{0.0};
    glm::dvec3 forward{0.0};
    /// Takes (NDC x, NDC y, 1) to a point of that ray, from the eye: at z = 1 under perspective.
    glm::dmat3 to_ray{1.0};
    /// reach = dot(reach_at_zero, (NDC x, NDC y, 1)) + reach_per_z * NDC z
    glm::dvec3 reach_at_zero{0.0};
    double reach_per_z = 0.0;
    double z_per_w = 1.0;
};

/// `rows` holds the rows of projection * view. Empty if that is singular.
inline std::optional<Lens> perspective_lens(const glm::dmat4& rows) {
    const glm::dmat3 xyw{glm::dvec3(rows[0]), glm::dvec3(rows[1]), glm::dvec3(rows[3])};
    const std::optional<glm::dmat3> inverted = invert_rows(xyw);
    if (!inverted) return std::nullopt;
    const glm::dmat3& inverse = *inverted;

    Lens lens;
    lens.z_per_w = 1.0 / glm::length(xyw[2]);
    lens.eye = -(inverse * glm::dvec3(rows[0].w, rows[1].w, rows[3].w));
    lens.forward = xyw[2] * lens.z_per_w;
    lens.to_ray = inverse / lens.z_per_w;

    // Along a ray, NDC z = (its value at infinity) + (clip z of the eye) / w.
    const double eye_z = glm::dot(rows[2], glm::dvec4(lens.eye, 1.0));
    if (glm::abs(eye_z) <= 1e-13 * glm::abs(rows[2].w)) return std::nullopt;
    lens.near_is_high = eye_z > 0.0;
    lens.reach_per_z = 1.0 / (eye_z * lens.z_per_w);
    lens.reach_at_zero = -(glm::dvec3(rows[2]) * inverse) * lens.reach_per_z;
    return lens;
}

inline std::optional<Lens> orthographic_lens(const glm::dmat4& rows, const glm::dvec3& view_origin,
                                             bool near_is_high) {
    const std::optional<glm::dmat3> inverted = invert_rows(glm::dmat3(rows));
    if (!inverted || rows[3].w <= 0.0) return std::nullopt;
    const glm::dmat3& inverse = *inverted;
    const glm::dmat3 axes = inverse * rows[3].w;
    const glm::dvec3 middle = -(inverse * glm::dvec3(rows[0].w, rows[1].w, rows[2].w));

    Lens lens;
    lens.orthographic = true;
    lens.near_is_high = near_is_high;
    lens.forward = glm::normalize(near_is_high ? -axes[2] : axes[2]);
    lens.eye = middle - lens.forward * glm::dot(middle - view_origin, lens.forward);
    lens.to_ray = glm::dmat3(axes[0], axes[1], middle - lens.eye);
    lens.reach_at_zero = lens.forward * lens.to_ray;
    lens.reach_per_z = glm::dot(lens.forward, axes[2]);
    return lens;
}

/// Whether a reversed projection stops short of NDC z = -1 on every ray, as one made for 0..1 does.
inline bool looks_zero_to_one(const Lens& lens) {
    const glm::dvec3 at_infinity = -lens.reach_at_zero / lens.reach_per_z;
    return !lens.orthographic && lens.near_is_high &&
           at_infinity.z - glm::abs(at_infinity.x) - glm::abs(at_infinity.y) > -0.999;
}

} // namespace fog_spheres::detail
