// Reduces every camera and depth convention to the few numbers of FsCamera and FsDepth.
// Nothing after this knows about matrices or conventions.
#pragma once

#include "../base/errors.hpp"
#include "../base/lens.hpp"
#include "../base/numbers.hpp"
#include "../host/convention.hpp"
#include "../shared/shader.generated.hpp"

namespace fog_spheres::detail {

FOG_SPHERES_COLD inline Result matrix_error(const char* field, const char* fault) {
    return failure(Code::invalid_matrix, {"Frame::", field, fault});
}

inline Result check_matrix(const char* field, const glm::mat4& m) {
    if (!all_finite(m))
        return matrix_error(field, " is not finite: it holds a NaN or an infinity. Look for a zero "
                                   "aspect ratio, or a look-at along the up vector.");
    // In packed vectors, because glm 0.9.9's == is wrong for aligned ones.
    const glsl::vec4 last_column(m[3]);
    const glsl::vec4 last_row(m[0][3], m[1][3], m[2][3], m[3][3]);
    if (last_column == glsl::vec4(0.0f) && last_row == glsl::vec4(0.0f))
        return matrix_error(field,
                            " is zero, or singular. Set it to the matrix that drew the depth.");

    // By rows, a translation lands in the last row, and a perspective's 1 or -1 in the last column.
    const bool affine = glsl::vec3(last_row) == glsl::vec3(0.0f);
    const bool affine_by_rows = last_column == glsl::vec4(0.0f, 0.0f, 0.0f, 1.0f);
    const bool perspective_by_rows =
        glm::abs(last_column) == glsl::vec4(0.0f, 0.0f, 1.0f, 0.0f) && glm::abs(last_row.z) != 1.0f;
    if (!affine && (affine_by_rows || perspective_by_rows))
        return matrix_error(field, " is transposed (stored by rows). Pass glm::transpose of it.");
    return {};
}

inline Result check_matrices(const Frame& frame) {
    FOG_SPHERES_TRY(check_matrix("view", frame.view));
    FOG_SPHERES_TRY(check_matrix("projection", frame.projection));
    const glm::mat4& view = frame.view;
    if (glm::abs(view[0][3]) + glm::abs(view[1][3]) + glm::abs(view[2][3]) > 1e-6f)
        return matrix_error(
            "view", " has a perspective row. Check that view and projection are not swapped.");
    return {};
}

inline Result find_lens(const Frame& frame, const DepthConvention& convention, Lens& lens) {
    FOG_SPHERES_TRY(check_matrices(frame));
    if (!is_usable(*convention.range))
        return failure(Code::unknown_convention,
                       {"The depth range is empty or not finite. Set Frame::depth_convention.range "
                        "to the one that drew the depth."});

    // Inverting a camera's matrix in float can leave dust in the bottom row.
    glm::dmat4 view(frame.view);
    view[0][3] = view[1][3] = view[2][3] = 0.0;
    const std::optional<glm::dmat3> to_world = invert_rows(glm::transpose(glm::dmat3(view)));
    if (!to_world || view[3][3] == 0.0)
        return matrix_error("view", " is singular. Look for a scale of zero.");

    const glm::dmat4 rows = glm::transpose(glm::dmat4(frame.projection) * view);
    const bool orthographic = glm::dvec3(rows[3]) == glm::dvec3(0.0);
    if (orthographic && !convention.reversed)
        return failure(
            Code::unknown_convention,
            {"An orthographic matrix does not say which end is near, and the depth function is "
             "neither less nor greater. Set Frame::depth_convention.reversed, or call "
             "capture_depth_convention during the opaque pass."});

    const std::optional<Lens> found =
        orthographic
            ? orthographic_lens(rows, -(*to_world * glm::dvec3(view[3])), near_is_high(convention))
            : perspective_lens(rows);
    if (!found)
        return matrix_error("projection",
                            " is singular. Look for a near plane or a field of view of zero.");
    lens = *found;

    if (!frame.depth_convention.clip_depth && contradicts(convention, lens))
        return failure(Code::unknown_convention,
                       {"The projection is reversed for 0..1 clipping, but GL now clips to -1..1. "
                        "Set Frame::depth_convention.clip_depth, or call capture_depth_convention "
                        "during the opaque pass."});
    if (lens.orthographic && frame.logarithmic_depth)
        return failure(Code::invalid_argument, {"Frame::logarithmic_depth needs a perspective "
                                                "projection. Leave it empty for this one."});
    return {};
}

/// The rotation from the world into camera space.
inline glm::dmat3 rotation_of(const glsl::FsCamera& camera) {
    return glm::transpose(
        glm::dmat3(glm::dvec3(camera.right), glm::dvec3(camera.up), glm::dvec3(camera.forward)));
}

/// The origin of camera space, without the rounding of `camera.eye`.
inline glm::dvec3 eye_of(const glsl::FsCamera& camera) {
    return glm::dvec3(camera.eye) -
           glm::dvec3(camera.right.w, camera.up.w, camera.forward.w) * rotation_of(camera);
}

/// FsCamera::near_scale. An oblique near plane counts where it is closest.
inline double near_scale(const Lens& lens, const DepthEnds& ends) {
    const glm::dvec3& plane = lens.reach_at_zero;
    const double reach =
        glm::abs(plane.z + lens.reach_per_z * ends.near_z) + glm::abs(plane.x) + glm::abs(plane.y);
    if (!lens.orthographic) return 1.0 / glm::max(reach, 1e-30);
    return reach + glm::length(lens.to_ray * glm::dvec3(1.0)) +
           glm::length(lens.to_ray * glm::dvec3(-1.0, -1.0, 1.0));
}

/// FsDepth::linear.
inline glsl::vec4 linear_depth(const DepthEnds& ends, double far_reach, double reach_per_z) {
    const double near_step = reach_per_z * (ends.near_z - ends.far_z);
    const double per_value = near_step / (ends.near_value - ends.far_value);
    const double nearness = glm::clamp(-far_reach / near_step, 0.0, 1.0);
    const auto value = static_cast<float>(glm::mix(ends.far_value, ends.near_value, nearness));
    return glsl::vec4(value, far_reach + (value - ends.far_value) * per_value, per_value,
                      far_reach + near_step);
}

/// Fills in the uniforms that describe the view. `convention` is complete; `viewport` is not empty.
inline Result describe_view(const Frame& frame, const DepthConvention& convention,
                            const glm::dvec4& viewport, glsl::Shader& shader) {
    Lens lens;
    FOG_SPHERES_TRY(find_lens(frame, convention, lens));

    glm::dmat3 window_to_ndc(1.0);
    window_to_ndc[0].x = 2.0 / viewport.z;
    window_to_ndc[1].y = y_sign(convention) * 2.0 / viewport.w;
    window_to_ndc[2].x = -viewport.x * window_to_ndc[0].x - 1.0;
    window_to_ndc[2].y = -viewport.y * window_to_ndc[1].y - y_sign(convention);
    const glm::dmat3 to_ray = lens.to_ray * window_to_ndc;

    // `up` follows the window's columns, so that the x slope is the same all the way up each one.
    const auto beside = [](const glm::dvec3& v, const glm::dvec3& unit) {
        return v - unit * glm::dot(v, unit);
    };
    const glm::dvec3 up = glm::normalize(beside(to_ray[1], lens.forward));
    const glm::dvec3 right = glm::normalize(beside(beside(to_ray[0], lens.forward), up));
    const glm::dvec3 slope_x = right * to_ray;
    const glm::dvec3 slope_y = up * to_ray;

    const DepthEnds ends = depth_ends(convention, lens);

    glsl::FsCamera& camera = shader.fs_camera;
    camera.eye = glsl::vec4(lens.eye, 0.0);
    const glm::dvec3 rounding = glm::dvec3(camera.eye) - lens.eye;
    camera.right = glsl::vec4(right, glm::dot(right, rounding));
    camera.up = glsl::vec4(up, glm::dot(up, rounding));
    camera.forward = glsl::vec4(lens.forward, glm::dot(lens.forward, rounding));
    camera.slope_x = glsl::vec4(slope_x.x, 0.0, slope_x.z, 0.0);
    camera.slope_y = glsl::vec4(slope_y, 0.0);
    camera.pixel_size =
        static_cast<float>(glm::max(glm::length(glm::dvec2(slope_x.x, slope_y.x)), slope_y.y));
    camera.near_scale = static_cast<float>(glm::min(near_scale(lens, ends), 1e30));
    camera.orthographic = lens.orthographic ? 1 : 0;

    glsl::FsDepth& depth = shader.fs_depth;
    const glm::dvec3 far_reach =
        lens.reach_at_zero * window_to_ndc + glm::dvec3(0.0, 0.0, lens.reach_per_z * ends.far_z);
    depth.far_reach = glsl::vec4(far_reach, 0.0);
    if (glm::length(glm::dvec2(lens.reach_at_zero)) < 1e-11 * glm::abs(lens.reach_per_z))
        depth.far_reach.x = depth.far_reach.y = 0.0f; // the tilt was only rounding
    if (!all_finite(camera, depth.far_reach))
        return matrix_error("projection",
                            " and Frame::view are nearly singular together. Check their scales.");

    depth.far_value = static_cast<float>(ends.far_value);
    depth.to_nearness = static_cast<float>(1.0 / (ends.near_value - ends.far_value));
    depth.near_step = static_cast<float>(lens.reach_per_z * (ends.near_z - ends.far_z));
    if (lens.orthographic) depth.linear = linear_depth(ends, far_reach.z, lens.reach_per_z);
    if (const auto& logarithmic = frame.logarithmic_depth) {
        const double scale = logarithmic->scale;
        depth.far_value = 1.0f; // a depth that a shader writes ignores the depth range
        depth.to_nearness = -1.0f;
        depth.log_exponent = static_cast<float>(glm::log2(1.0 + scale * logarithmic->far_distance));
        depth.log_unit = static_cast<float>(lens.z_per_w / scale);
    }
    depth.ignore_clip_planes = frame.ignore_clip_planes ? 1 : 0;
    return {};
}

} // namespace fog_spheres::detail
