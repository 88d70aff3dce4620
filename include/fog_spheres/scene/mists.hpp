// The mists: checked, packed and uploaded.
#pragma once

#include "checks.hpp"
#include "scene_buffer.hpp"
#include "transforms.hpp"

#include <vector>

namespace fog_spheres::detail {

struct Mists {
    std::vector<glsl::FsMist> packed;
    bool has_noise = false;
    bool darkens = false;             ///< whether one has a negative colour
    std::vector<glsl::FsMist> staged; ///< kept so that uploads do not allocate
};

inline bool is_share(float value) { return value >= 0.0f && value <= 1.0f; }

/// What is wrong with it, or null.
inline const char* mist_fault(const Mist& mist) {
    if (!all_finite(mist.transform, mist.density, mist.fade, mist.color, mist.albedo, mist.noise))
        return "has a field that is not finite";
    if (mist.shape != Shape::ellipsoid && mist.shape != Shape::box) return "has an unknown shape";
    if (!is_share(mist.fade) || !is_share(mist.noise)) return "has a fade or noise outside 0 to 1";
    if (mist.albedo < 0.0f) return "has a negative albedo";
    return invert_transform(mist.transform)
               ? nullptr
               : "has a transform that is singular, transposed or not affine";
}

/// The most of any density, albedo or fog colour. Their products and sums stay finite.
inline constexpr float most_fog = 1e9f;

inline glsl::FsMist pack_mist(const Mist& mist) {
    const glsl::vec4 zero(0.0f);
    const std::optional<glm::dmat3> inverse = invert_transform(mist.transform);
    if (!inverse || mist_fault(mist) != nullptr || mist.density == 0.0f)
        return {{zero, zero, zero}, zero, zero};

    // The farthest corner of a box bounds it. So does the root of the greatest row sum of the axes'
    // dot products for an ellipsoid, exactly if the axes are square to each other.
    const glm::dmat3 axes{glm::dmat4(mist.transform)};
    const glm::dmat3 products = glm::transpose(axes) * axes;
    const bool box = mist.shape == Shape::box;
    double radius_squared = 0.0;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double sum = glm::dot(glm::abs(products[axis]), glm::dvec3(1.0));
        radius_squared = box ? radius_squared + sum : glm::max(radius_squared, sum);
    }
    return {pack_affine(*inverse, glm::dvec3(mist.transform[3])),
            glm::clamp(glsl::vec4(mist.color, mist.albedo), -most_fog, most_fog),
            glsl::vec4(glm::clamp(mist.density, -most_fog, most_fog),
                       box ? mist.fade : glsl::FS_ELLIPSOID, mist.noise,
                       glm::sqrt(radius_squared))};
}

inline Result set_mists(const Driver& gl, SceneBuffer& buffer, Mists& set, const Mist* mists,
                        std::size_t count) {
    FOG_SPHERES_TRY(check_count(mists != nullptr, count, max_mists, "mists"));
    FOG_SPHERES_TRY(make_room(set.staged, count));
    FOG_SPHERES_TRY(make_room(set.packed, count));
    set.staged.resize(count);
    bool darkens = false;
    bool has_noise = false;
    bool has_skipped = false;
    for (std::size_t i = 0; i < count; ++i) {
        set.staged[i] = pack_mist(mists[i]);
        has_noise |= set.staged[i].traits.z > 0.0f;
        darkens |= is_negative(Vec3(set.staged[i].color_albedo));
        has_skipped |= set.staged[i].traits.w == 0.0f;
    }
    FOG_SPHERES_TRY(buffer.reserve_for(gl, Part::mists, set.staged));
    buffer.write(gl, Part::mists, set.staged);
    set.packed = set.staged;
    set.darkens = darkens;
    set.has_noise = has_noise;
    return has_skipped ? report_faults(mists, count, mist_fault, Code::invalid_mist, "Mist")
                       : Result{};
}

} // namespace fog_spheres::detail
