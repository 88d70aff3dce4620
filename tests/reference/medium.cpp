#include "medium.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace fog_reference {
namespace {

using fog_spheres::Mist;
using fog_spheres::Shape;
using glm::dvec3;

constexpr double steps_per_misty_stretch = 24.0;
constexpr double steps_per_noise_texel = 2.0;
/// The air's density changes by at most this exponent in a step, unless it is too thin to matter.
constexpr double air_exponent_per_step = 0.1;
constexpr double negligible_air_exponent = -30.0;
/// Air that is this many e-foldings thicker than at `Air::height` is opaque at once.
constexpr double greatest_air_exponent = 200.0;

/// The share of a mist's `density` at a point inside it.
double shape_at(const Mist& mist, const dvec3& p) {
    if (mist.shape == Shape::ellipsoid) return std::max(1.0 - glm::dot(p, p), 0.0);
    if (mist.fade == 0.0f) return 1.0;
    const dvec3 eased = glm::smoothstep(0.0, double{mist.fade}, 1.0 - glm::abs(p));
    return eased.x * eased.y * eased.z;
}

/// Adds the t of a mist's ends, and of the planes where a box starts to fade.
void add_edges(const MistCrossing& crossing, std::vector<double>& edges) {
    edges.insert(edges.end(), {crossing.span.begin, crossing.span.end});
    if (crossing.mist->shape != Shape::box || crossing.mist->fade == 0.0f) return;
    const double core = 1.0 - crossing.mist->fade;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double plane : {-core, core}) {
            const double t = (plane - crossing.line.origin[axis]) / crossing.line.step[axis];
            if (t > crossing.span.begin && t < crossing.span.end) edges.push_back(t);
        }
    }
}

} // namespace

double NoiseImage::at(const dvec3& coordinates) const {
    if (texels.empty()) return 0.5;
    const dvec3 position = glm::fract(coordinates) * dvec3(size) - 0.5;
    const dvec3 below = glm::floor(position);
    const dvec3 share = position - below;
    const glm::ivec3 low = (glm::ivec3(below) + size) % size;
    const glm::ivec3 high = (low + 1) % size;
    const auto along_x = [&](int y, int z) {
        const float* row = texels.data() + (z * size.y + y) * size.x;
        return glm::mix(double{row[low.x]}, double{row[high.x]}, share.x);
    };
    const auto along_y = [&](int z) {
        return glm::mix(along_x(low.y, z), along_x(high.y, z), share.y);
    };
    return glm::mix(along_y(low.z), along_y(high.z), share.z);
}

Medium::Medium(const fog_spheres::Frame& frame, std::vector<Mist> mists, NoiseImage noise)
    : air_(frame.air), up_(glm::normalize(dvec3(frame.air.up))), mists_(std::move(mists)),
      noise_(frame.noise), noise_image_(std::move(noise)) {
    for (const Mist& mist : mists_) {
        world_to_mists_.push_back(glm::inverse(glm::dmat4(mist.transform)));
    }
}

std::vector<std::size_t> Medium::mists_near(const glm::dvec4& plane) const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < mists_.size(); ++i) {
        const glm::dvec4 local = glm::abs(plane * glm::dmat4(mists_[i].transform));
        if (local.w < 1.1 * (local.x + local.y + local.z)) indices.push_back(i);
    }
    return indices;
}

std::vector<Stretch> Medium::stretches(const Ray& ray, const std::vector<std::size_t>& candidates,
                                       Hair hair) const {
    const Span visible = visible_span(ray);
    std::vector<double> edges{visible.begin, visible.end};
    const Span air = air_.density != 0.0f ? overlap(visible, air_span()) : Span{};
    if (!air.empty()) edges.insert(edges.end(), {air.begin, air.end});

    std::vector<MistCrossing> crossings;
    for (const std::size_t index : candidates) {
        const Mist& mist = mists_[index];
        const Line line = transformed(ray, world_to_mists_[index]);
        const Span span = overlap(visible, mist.shape == Shape::box ? inside_cube(line, hair)
                                                                    : inside_ball(line, 1.0, hair));
        if (span.empty()) continue;
        crossings.push_back({&mist, line, span});
        add_edges(crossings.back(), edges);
    }
    std::sort(edges.begin(), edges.end());

    std::vector<Stretch> stretches;
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const Span span{edges[i - 1], edges[i]};
        if (span.empty()) continue;
        stretches.push_back({span, !overlap(span, air).empty(), {}});
        for (const MistCrossing& crossing : crossings) {
            if (!overlap(span, crossing.span).empty()) stretches.back().mists.push_back(crossing);
        }
    }
    return stretches;
}

FogSample Medium::sample(const Ray& ray, const Stretch& stretch, double t) const {
    const dvec3 point = ray.origin + t * ray.direction;
    std::optional<double> noise;
    FogSample positive;
    double total = 0.0;
    const auto add = [&](const auto& part, double shape) {
        double density = part.density * shape;
        if (part.noise != 0.0f) {
            if (!noise)
                noise = noise_image_.at((point - dvec3(noise_.offset)) / double{noise_.size});
            density *= glm::mix(1.0, 2.0 * *noise, double{part.noise});
        }
        total += density;
        if (density <= 0.0) return;
        positive.density += density;
        positive.scattering += density * part.albedo;
        positive.emission += density * dvec3(part.color);
    };
    if (stretch.has_air) add(air_, std::exp(std::min(air_exponent(point), greatest_air_exponent)));
    for (const MistCrossing& crossing : stretch.mists) {
        add(*crossing.mist, shape_at(*crossing.mist, crossing.line.at(t)));
    }
    if (total <= 0.0) return {};
    const double left = total / positive.density;
    return {total, left * positive.scattering, left * positive.emission};
}

double Medium::smooth_length(const Ray& ray, const Stretch& stretch, double t) const {
    double length = stretch.span.length();
    bool noisy = stretch.has_air && air_.noise != 0.0f;
    if (!stretch.mists.empty()) length /= steps_per_misty_stretch;
    for (const MistCrossing& crossing : stretch.mists) noisy |= crossing.mist->noise != 0.0f;
    if (noisy && !noise_image_.texels.empty()) {
        const double texels_per_unit =
            glm::length(ray.direction * dvec3(noise_image_.size)) / noise_.size;
        length = std::min(length, 1.0 / (steps_per_noise_texel * texels_per_unit));
    }
    if (stretch.has_air) {
        const double headroom =
            negligible_air_exponent - air_exponent(ray.origin + t * ray.direction);
        const double rate = std::abs(air_.falloff * glm::dot(ray.direction, up_));
        length = std::min(length, std::max(air_exponent_per_step, headroom) / rate);
    }
    return length;
}

bool Medium::has_noise() const {
    return (air_.density != 0.0f && air_.noise != 0.0f) ||
           std::any_of(mists_.begin(), mists_.end(), [](const Mist& m) { return m.noise != 0.0f; });
}

double Medium::air_exponent(const dvec3& point) const {
    return -air_.falloff * (glm::dot(point, up_) - air_.height);
}

} // namespace fog_reference
