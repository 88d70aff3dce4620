// Checks and inverts the transforms of mists and bounds.
#pragma once

#include "../base/lens.hpp"
#include "../base/numbers.hpp"
#include "../shared/shader.generated.hpp"

#include <optional>

namespace fog_spheres::detail {

/// The inverse of a transform's linear part. Empty unless it is finite, affine and invertible.
inline std::optional<glm::dmat3> invert_transform(const glm::mat4& transform) {
    if (!all_finite(transform)) return std::nullopt;
    const glm::dmat4 rows = glm::transpose(glm::dmat4(transform));
    // Inverting a matrix in float can leave dust in the bottom row.
    if (glm::length(rows[3] - glm::dvec4(0.0, 0.0, 0.0, 1.0)) > 1e-5) return std::nullopt;
    const std::optional<glm::dmat3> inverse = invert_rows(glm::dmat3(glm::dmat4(transform)));
    if (!inverse) return std::nullopt;
    for (glm::length_t axis = 0; axis < 3; ++axis) { // the shaders square these
        const double size = glm::length((*inverse)[axis]);
        if (size > 1e12 || size < 1e-15) return std::nullopt;
    }
    return glm::transpose(*inverse);
}

inline glsl::FsAffine pack_affine(const glm::dmat3& linear, const glm::dvec3& last_column) {
    const glm::dmat3 rows = glm::transpose(linear);
    return {glsl::vec4(rows[0], last_column.x), glsl::vec4(rows[1], last_column.y),
            glsl::vec4(rows[2], last_column.z)};
}

} // namespace fog_spheres::detail
