#include "reference.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace fog_reference {
namespace {

using glm::dvec3;

constexpr double derived_range_cutoff = 0.01;

/// The hair of a cone's angle, whose cosine is flat near the axis.
constexpr double angular_hair = 1e-5;

double brightest(const dvec3& color) {
    return std::max({std::abs(color.r), std::abs(color.g), std::abs(color.b)});
}

bool is_valid(const fog_spheres::Sphere& sphere) {
    const dvec3 sum = dvec3(sphere.position) + dvec3(sphere.color);
    return std::isfinite(sum.x + sum.y + sum.z + sphere.radius + sphere.intensity) &&
           sphere.radius > 0.0f;
}

double hair_width(const Ball& ball, const dvec3& eye, Hair hair) {
    if (hair == Hair::exact) return 0.0;
    return static_cast<int>(hair) * relative_hair * (glm::distance(ball.centre, eye) + ball.radius);
}

Spheroid with_hair(Spheroid sphere, const Ray& ray, Hair hair) {
    const double width = hair_width(sphere.ball, ray.origin, hair);
    const double radius = std::max(sphere.ball.radius + width, 0.0);
    const double along = std::max(sphere.thickness * sphere.ball.radius + width, 0.0);
    return {{sphere.ball.centre, radius}, radius > 0.0 ? along / radius : 0.0};
}

Lamp with_hair(Lamp lamp, const Ray& ray, Hair hair) {
    // A range that is as good as endless must not make the hair so too.
    const double nearby = glm::distance(lamp.reach.centre, ray.origin) + std::abs(ray.begin);
    const double size = std::min(lamp.reach.radius, 1e3 * (nearby + lamp.source_radius));
    const double width = hair_width({lamp.reach.centre, size}, ray.origin, hair);
    lamp.reach.radius = std::max(lamp.reach.radius + 2.0 * width, 0.0);
    lamp.inner = std::max(lamp.inner + static_cast<int>(hair) * angular_hair, 0.0);
    lamp.outer = std::max(lamp.outer + static_cast<int>(hair) * angular_hair, 0.0);
    // Near its apex a cone has no width to spare, so it also leans into the ray or away from it.
    const dvec3 across = lamp.axis - glm::dot(lamp.axis, ray.direction) * ray.direction;
    if (glm::length(across) > 0.0) lamp.reach.centre -= width * glm::normalize(across);
    return lamp;
}

/// The sum of `integral(part)` over the lit parts of the visible ray.
template <class Integral>
double sum_where_lit(const Ray& ray, const Shadows& shadows, Fog& fog, const Integral& integral) {
    if (visible_span(ray).empty()) return 0.0;
    if (shadows.empty()) return integral(ray);
    const std::vector<Span> lit = shadows.lit_spans(ray);
    fog.meets_shadow |= lit.size() != 1 || lit[0].length() < visible_span(ray).length();
    double sum = 0.0;
    for (const Span span : lit) sum += integral(cut_to(ray, span));
    return sum;
}

} // namespace

Reference::Reference(const fog_spheres::Frame& frame,
                     const std::vector<fog_spheres::Sphere>& spheres,
                     const std::vector<fog_spheres::Light>& lights,
                     const Surroundings& surroundings)
    : camera_(frame), medium_(frame, surroundings.mists, surroundings.noise),
      scattering_(frame.scattering), extinction_(frame.extinction), anisotropy_(frame.anisotropy) {
    const double intensity = frame.intensity;
    for (const fog_spheres::Sphere& sphere : spheres) {
        if (!is_valid(sphere)) continue;
        const dvec3 centre(sphere.position);
        const Spheroid shape = widened({centre, sphere.radius}, camera_);
        const double dimming = shape.thickness * shape.thickness;
        spheres_.push_back({shape, dvec3(sphere.color) * (intensity * sphere.intensity * dimming)});
    }
    for (const fog_spheres::Light& light : lights) {
        const dvec3 color = dvec3(light.color) * double{light.intensity};
        const double range =
            light.range > 0.0f ? light.range : std::sqrt(brightest(color) / derived_range_cutoff);
        Lamp lamp{{dvec3(light.position), range},
                  glm::normalize(dvec3(light.direction)),
                  light.inner_cone_angle,
                  light.outer_cone_angle,
                  light.source_radius};
        const double dimming = widen_cone_round_eye(lamp, camera_);
        lights_.push_back({lamp,
                           color * (intensity * dimming),
                           std::nullopt,
                           {},
                           Widening(lamp, camera_, anisotropy_)});
        if (light.bounds) lights_.back().world_to_bounds = glm::inverse(glm::dmat4(*light.bounds));
    }
    if (const auto& sun = frame.sun) {
        sun_ = {glm::normalize(dvec3(sun->direction)),
                dvec3(sun->color) * (intensity * sun->intensity),
                {}};
    }
    for (const ShadowImage& image : surroundings.shadow_maps) {
        if (image.map.light != fog_spheres::sun_light) {
            ColoredLamp& light = lights_.at(image.map.light);
            light.shadows.add(image, light.lamp.reach.centre);
        } else if (sun_) {
            sun_->shadows.add(image, dvec3(0.0));
        }
    }
}

bool Reference::has_fog_or_shadows() const {
    return sun_ || !medium_.empty() ||
           std::any_of(lights_.begin(), lights_.end(),
                       [](const ColoredLamp& light) { return !light.shadows.empty(); });
}

Row Reference::row(int y) const {
    const glm::dvec4 plane = camera_.row_plane(y);
    const auto is_near = [&](const Ball& ball) {
        return std::abs(glm::dot(plane, glm::dvec4(ball.centre, 1.0))) < 1.1 * ball.radius;
    };
    Row row;
    for (std::size_t i = 0; i < spheres_.size(); ++i) {
        if (is_near(spheres_[i].shape.ball)) row.spheres.push_back(i);
    }
    for (std::size_t i = 0; i < lights_.size(); ++i) {
        if (is_near(lights_[i].widening.reach())) row.lights.push_back(i);
    }
    row.mists = medium_.mists_near(plane);
    return row;
}

Fog Reference::fog(const Row& row, glm::ivec2 pixel, double depth, Hair hair) const {
    const Ray ray = camera_.ray(pixel, depth);
    const March through = march(medium_, ray, row.mists, hair);
    Fog fog;
    fog.color = through.color;
    fog.transmittance = through.transmittance;
    for (const std::size_t index : row.spheres) {
        const auto& [shape, peak] = spheres_[index];
        const double share =
            sphere_integral(ray, with_hair(shape, ray, hair), extinction_, through);
        if (share == 0.0) continue;
        fog.color += peak * share;
        fog.sphere_peak = std::max(fog.sphere_peak, brightest(peak));
    }
    for (const std::size_t index : row.lights) {
        const ColoredLamp& light = lights_[index];
        double integral = 0.0;
        for (const auto& [moved, share] : light.widening.stand_ins(ray)) {
            const Lamp lamp = hair == Hair::exact ? light.lamp : with_hair(light.lamp, moved, hair);
            Span reached = span_inside(moved, lamp.reach);
            if (const auto& bounds = light.world_to_bounds)
                reached = overlap(reached, inside_cube(transformed(moved, *bounds), hair));
            integral +=
                share *
                sum_where_lit(cut_to(moved, reached), light.shadows, fog, [&](const Ray& part) {
                    return lamp_integral(part, lamp, extinction_, anisotropy_, through,
                                         scattering_);
                });
        }
        if (integral == 0.0) continue;
        fog.color += light.color * integral;
        fog.lights.emplace_back(index, brightest(light.color) * integral);
    }
    if (sun_) {
        const Ray reached = cut_to(ray, overlap(visible_span(ray), medium_.air_span()));
        fog.color += sun_->color * sum_where_lit(reached, sun_->shadows, fog, [&](const Ray& part) {
                         return sun_integral(part, sun_->direction, extinction_, anisotropy_,
                                             through, scattering_);
                     });
    }
    fog.changes_pixel = through.meets_fog || fog.sphere_peak != 0.0 || !fog.lights.empty() ||
                        fog.color != dvec3(0.0);
    return fog;
}

std::vector<glm::ivec2> Reference::bulb_pixels() const {
    std::vector<glm::ivec2> pixels;
    for (const ColoredLamp& light : lights_) {
        if (const auto pixel = camera_.pixel_of(light.lamp.reach.centre)) pixels.push_back(*pixel);
    }
    return pixels;
}

} // namespace fog_reference
