#include "shadows.hpp"

#include <glm/common.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace fog_reference {
namespace {

using glm::dmat4;
using glm::dvec3;
using glm::dvec4;

/// Rounding leaves gaps of about this share of t between faces that meet. They are not lit.
constexpr double seam_width = 1e-10;

/// The directions of s, t and the major axis of each face, from the GL specification's table
/// "Selection of cube map images".
constexpr std::array<std::array<dvec3, 3>, 6> cube_axes{{
    {{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}},
    {{{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}},
    {{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}},
    {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}},
    {{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}},
    {{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}},
}};

dmat4 from_rows(const dvec4& x, const dvec4& y, const dvec4& z, const dvec4& w) {
    return glm::transpose(dmat4(x, y, z, w));
}

/// From the world to the clip space of one face of a cube. A radial cube has no near or far plane,
/// so its clip z is always half of w, which is inside in both clip modes.
dmat4 cube_face_to_clip(const fog_spheres::ShadowMap& map, const dvec3& centre, std::size_t face) {
    const auto along = [&](const dvec3& axis) { return dvec4(axis, -glm::dot(axis, centre)); };
    const dvec4 major = along(cube_axes[face][2]);
    dvec4 z = 0.5 * major;
    if (map.radial_range <= 0.0f) {
        // The face's view z is major / w_per_z, whichever hand the projection has.
        const dmat4 projection(map.view_projection);
        const double w_per_z = projection[2].w;
        z = (projection[2].z * major / w_per_z) +
            dvec4(0, 0, 0, projection[3].z / std::abs(w_per_z));
    }
    return from_rows(along(cube_axes[face][0]), along(cube_axes[face][1]), z, major);
}

bool stores_nearer_as_greater(const dmat4& to_clip, const fog_spheres::ShadowMap& map) {
    const bool perspective = dvec3(glm::row(to_clip, 3)) != dvec3(0.0);
    if (!perspective || map.radial_range > 0.0f) {
        return map.depth_convention.reversed.value_or(false);
    }
    // The light has w = 0, so the sign of its clip z tells from which side NDC z comes in.
    const bool z_falls = glm::inverse(to_clip)[2].w > 0.0;
    const auto range = map.depth_convention.range.value_or(fog_spheres::DepthRange{});
    return z_falls != (range.near_value > range.far_value);
}

/// The viewport transform, for a viewport of 1 by 1.
dmat4 clip_to_map(const ShadowImage& image) {
    const fog_spheres::DepthConvention& convention = image.map.depth_convention;
    // GL's table fixes how a cube's faces lie, however they were drawn.
    const bool flipped =
        !image.is_cube && convention.clip_origin == fog_spheres::ClipOrigin::upper_left;
    const auto range = convention.range.value_or(fog_spheres::DepthRange{});
    const dvec4 w(0.0, 0.0, 0.0, 1.0);
    const dvec4 share = convention.clip_depth == fog_spheres::ClipDepth::zero_to_one
                            ? dvec4(0.0, 0.0, 1.0, 0.0)
                            : dvec4(0.0, 0.0, 0.5, 0.5);
    return from_rows({0.5, 0.0, 0.0, 0.5}, {0.0, flipped ? -0.5 : 0.5, 0.0, 0.5},
                     range.near_value * w + (range.far_value - range.near_value) * share, w);
}

void append(std::vector<Span>& spans, Span span) {
    if (span.empty()) return;
    if (!spans.empty() && spans.back().end == span.begin) {
        spans.back().end = span.end;
    } else {
        spans.push_back(span);
    }
}

/// Follows one coordinate of a map, `(value.x + t * value.y) / (w.x + t * w.y)` in texels, through
/// the columns or rows that it visits. It is monotonic wherever w is positive.
class TexelCursor {
  public:
    TexelCursor(glm::dvec2 value, glm::dvec2 w, int size, Span span)
        : value_(value * static_cast<double>(size)), w_(w), end_(span.end) {
        // At the light itself w is 0, so the ends are taken a little way in.
        const double inset = 1e-9 * span.length();
        const auto index_at = [&](double t) {
            const double texel = (value_.x + t * value_.y) / (w.x + t * w.y);
            return texel > 0.0 ? static_cast<int>(std::min(texel, size - 1.0)) : 0;
        };
        index_ = index_at(span.begin + inset);
        last_ = index_at(span.end - inset);
        find_exit();
    }

    [[nodiscard]] int index() const { return index_; }
    /// The t at which the ray leaves this column or row, or the span ends.
    [[nodiscard]] double exit() const { return exit_; }

    void advance() {
        index_ += last_ > index_ ? 1 : -1;
        find_exit();
    }

  private:
    void find_exit() {
        exit_ = end_;
        if (index_ == last_) return;
        const double edge = last_ > index_ ? index_ + 1 : index_;
        const double crossing = (edge * w_.x - value_.x) / (value_.y - edge * w_.y);
        if (crossing < end_) exit_ = crossing;
    }

    glm::dvec2 value_;
    glm::dvec2 w_;
    double end_;
    int index_ = 0;
    int last_ = 0;
    double exit_ = 0.0;
};

} // namespace

void Shadows::add(const ShadowImage& image, const dvec3& light_position) {
    const fog_spheres::ShadowMap& map = image.map;
    const auto range = map.depth_convention.range.value_or(fog_spheres::DepthRange{});
    const std::ptrdiff_t texels_per_face = std::ptrdiff_t{image.size.x} * image.size.y;
    auto first_texel = image.texels.begin();
    for (std::size_t face = 0; face < (image.is_cube ? cube_axes.size() : 1); ++face) {
        const dmat4 to_clip = image.is_cube ? cube_face_to_clip(map, light_position, face)
                                            : dmat4(map.view_projection);
        const auto [least, greatest] = std::minmax(range.near_value, range.far_value);
        faces_.push_back({clip_to_map(image) * to_clip,
                          {least, greatest},
                          stores_nearer_as_greater(to_clip, map),
                          map.radial_range,
                          light_position,
                          image.size,
                          {first_texel, first_texel + texels_per_face}});
        first_texel += texels_per_face;
    }
}

Span Shadows::Face::contained_part(const Ray& ray) const {
    const dvec4 origin = from_world * dvec4(ray.origin, 1.0);
    const dvec4 step = from_world * dvec4(ray.direction, 0.0);
    const dvec3 low(0.0, 0.0, depth_limits[0]);
    const dvec3 high(1.0, 1.0, depth_limits[1]);
    Span span = visible_span(ray);
    for (int i = 0; i < 3; ++i) {
        span = where_positive(span, origin[i] - low[i] * origin.w, step[i] - low[i] * step.w);
        span = where_positive(span, high[i] * origin.w - origin[i], high[i] * step.w - step[i]);
    }
    return span;
}

void Shadows::Face::find_lit_parts(const Ray& ray, Span span, std::vector<Span>& lit) const {
    const dvec4 origin = from_world * dvec4(ray.origin, 1.0);
    const dvec4 step = from_world * dvec4(ray.direction, 0.0);
    const Line from_light{ray.origin - light_position, ray.direction};
    const double toward_light = nearer_is_greater ? 1.0 : -1.0;
    const auto lit_part = [&](Span piece, double texel) {
        if (radial_range > 0.0) {
            if (texel >= 1.0) return piece;
            return overlap(piece, inside_ball(from_light, texel * radial_range));
        }
        return where_positive(piece, toward_light * (origin.z - texel * origin.w),
                              toward_light * (step.z - texel * step.w));
    };

    TexelCursor column({origin.x, step.x}, {origin.w, step.w}, size.x, span);
    TexelCursor row({origin.y, step.y}, {origin.w, step.w}, size.y, span);
    for (double t = span.begin;;) {
        TexelCursor& leaving = column.exit() < row.exit() ? column : row;
        const double exit = std::max(leaving.exit(), t);
        const int index = row.index() * size.x + column.index();
        append(lit, lit_part({t, exit}, texels[static_cast<std::size_t>(index)]));
        if (exit >= span.end) return;
        t = exit;
        leaving.advance();
    }
}

std::vector<Span> Shadows::lit_spans(const Ray& ray) const {
    std::vector<Span> lit;
    std::vector<Span> undecided{visible_span(ray)};
    for (const Face& face : faces_) {
        const Span contained = face.contained_part(ray);
        if (contained.empty()) continue;
        std::vector<Span> outside;
        for (const Span span : undecided) {
            const Span decided = overlap(span, contained);
            if (!decided.empty()) face.find_lit_parts(ray, decided, lit);
            append(outside, {span.begin, std::min(span.end, contained.begin)});
            append(outside, {std::max(span.begin, contained.end), span.end});
        }
        undecided = std::move(outside);
    }
    for (const Span span : undecided) {
        if (span.length() > seam_width * std::abs(span.end)) lit.push_back(span);
    }
    std::sort(lit.begin(), lit.end(), [](Span a, Span b) { return a.begin < b.begin; });
    return lit;
}

} // namespace fog_reference
