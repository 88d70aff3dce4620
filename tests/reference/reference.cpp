#include "reference.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace fog_reference {
namespace {

using glm::dvec3;

constexpr double min_radius_in_pixels = 1.5;
constexpr double derived_range_cutoff = 0.01;

/// A hair is some eight float roundings: of a length, relative to the lengths that it is computed
/// from, and of a cone's angle, whose cosine is flat near the axis.
constexpr double relative_hair = 1e-6;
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

Ball with_hair(const Ball& ball, const Ray& ray, Hair hair) {
    return {ball.centre, std::max(ball.radius + hair_width(ball, ray.origin, hair), 0.0)};
}

Lamp with_hair(Lamp lamp, const Ray& ray, Hair hair) {
    const double width = hair_width(lamp.reach, ray.origin, hair);
    lamp.reach.radius = std::max(lamp.reach.radius + 2.0 * width, 0.0);
    lamp.inner = std::max(lamp.inner + static_cast<int>(hair) * angular_hair, 0.0);
    lamp.outer = std::max(lamp.outer + static_cast<int>(hair) * angular_hair, 0.0);
    // Near its apex a cone has no width to spare, so it also leans into the ray or away from it.
    const dvec3 across = lamp.axis - glm::dot(lamp.axis, ray.direction) * ray.direction;
    if (glm::length(across) > 0.0) lamp.reach.centre -= width * glm::normalize(across);
    return lamp;
}

} // namespace

Reference::Reference(const fog_spheres::Frame& frame,
                     const std::vector<fog_spheres::Sphere>& spheres,
                     const std::vector<fog_spheres::Light>& lights)
    : camera_(frame), extinction_(frame.extinction), anisotropy_(frame.anisotropy) {
    const double intensity = frame.intensity;
    for (const fog_spheres::Sphere& sphere : spheres) {
        if (!is_valid(sphere)) continue;
        const dvec3 centre(sphere.position);
        const double radius =
            std::max<double>(sphere.radius, min_radius_in_pixels * camera_.pixel_size(centre));
        const double dimming = std::pow(sphere.radius / radius, 2);
        spheres_.push_back(
            {{centre, radius}, dvec3(sphere.color) * (intensity * sphere.intensity * dimming)});
    }
    for (const fog_spheres::Light& light : lights) {
        const dvec3 color = dvec3(light.color) * double{light.intensity};
        const double range =
            light.range > 0.0f ? light.range : std::sqrt(brightest(color) / derived_range_cutoff);
        const Lamp lamp{{dvec3(light.position), range},
                        glm::normalize(dvec3(light.direction)),
                        light.inner_cone_angle,
                        light.outer_cone_angle,
                        light.source_radius};
        lights_.push_back({lamp, color * intensity * double{frame.scattering}});
    }
}

Row Reference::row(int y) const {
    const glm::dvec4 plane = camera_.row_plane(y);
    const auto is_near = [&](const Ball& ball) {
        return std::abs(glm::dot(plane, glm::dvec4(ball.centre, 1.0))) < 1.1 * ball.radius;
    };
    Row row;
    for (std::size_t i = 0; i < spheres_.size(); ++i) {
        if (is_near(spheres_[i].ball)) row.spheres.push_back(i);
    }
    for (std::size_t i = 0; i < lights_.size(); ++i) {
        if (is_near(lights_[i].lamp.reach)) row.lights.push_back(i);
    }
    return row;
}

Fog Reference::fog(const Row& row, glm::ivec2 pixel, double depth, Hair hair) const {
    const Ray ray = camera_.ray(pixel, depth);
    Fog fog;
    for (const std::size_t index : row.spheres) {
        const auto& [ball, peak] = spheres_[index];
        const double share = sphere_integral(ray, with_hair(ball, ray, hair), extinction_);
        if (share == 0.0) continue;
        fog.color += peak * share;
        fog.sphere_peak = std::max(fog.sphere_peak, brightest(peak));
    }
    for (const std::size_t index : row.lights) {
        const auto& [lamp, color] = lights_[index];
        const double integral =
            lamp_integral(ray, with_hair(lamp, ray, hair), extinction_, anisotropy_);
        if (integral == 0.0) continue;
        fog.color += color * integral;
        fog.lights.emplace_back(index, brightest(color) * integral);
    }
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
