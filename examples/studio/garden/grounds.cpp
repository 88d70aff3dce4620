// The lawn, the pond with its rocks and lilies, and the stone path.
#include "garden/works.hpp"
#include "modelling/random.hpp"

#include <glm/gtc/noise.hpp>

#include <cmath>

namespace studio::garden {
namespace {

void lay_lawn(Works& works) {
    // Fine cells in the garden, coarse ones out on the hills.
    const auto spread = [](float t) { return 3.2f * std::sinh(8.0f * (t - 0.5f)); };
    Mesh lawn = sheet(96, 96, [&](float u, float v) { return on_ground({spread(u), -spread(v)}); });
    for (Vertex& vertex : lawn.vertices) {
        const vec2 point = on_plan(vertex.position);
        const vec3 moss = glm::mix(vec3(0.04f, 0.085f, 0.025f), vec3(0.10f, 0.14f, 0.04f),
                                   0.5f + glm::perlin(point * 0.7f));
        const float bare = std::min(distance_to_path(point) - 0.8f, distance_to_pond(point));
        const vec3 color = glm::mix(vec3(0.03f), moss, glm::smoothstep(0.0f, 0.6f, bare));
        vertex.color = glm::vec4(color, 1.0f);
    }
    works.soil.add(lawn);
}

/// A flat stone of about unit radius, between a square and a circle, with a worn edge.
Mesh flagstone(Random& random) {
    const vec2 pattern(random.in_ball() * 50.0f);
    Mesh stone =
        lathe(14, {{1.0f, -0.05f}, {0.98f, 0.025f}, {0.9f, 0.045f}, {0.8f, 0.048f}, {0.0f, 0.05f}});
    for (Vertex& vertex : stone.vertices) {
        const vec2 outward = on_plan(around(vertex.uv.x));
        const float squareness = std::pow(glm::length(outward * outward), -0.5f);
        const float size = squareness * (1.0f + 0.17f * glm::perlin(pattern + outward));
        vertex.position *= vec3(size, 1.0f, size);
    }
    smooth_normals(stone);
    return stone;
}

void lay_path(Works& works) {
    constexpr int rows = 72;
    constexpr float width = 1.9f;
    Random random(4);
    for (int row = 0; row < rows; ++row) {
        const float t = share(row, rows);
        const vec2 right = path_right(t);
        const float depth = glm::distance(path_point(t), path_point(share(row + 1, rows)));
        for (float edge = random.between(-0.1f, 0.1f); edge < width - 0.2f;) {
            const float length = random.between(0.42f, 0.85f);
            const vec2 centre = path_point(t) + right * (edge + (length - width) / 2.0f);
            const float yaw = std::atan2(-right.y, right.x) + random.between(-0.08f, 0.08f);
            const vec3 tint = granite * random.between(0.7f, 1.5f);
            works.paving.add(
                flagstone(random),
                place(at_height(centre, lawn_level), yaw, {0.475f * length, 1.0f, 0.475f * depth}),
                tint);
            edge += length;
        }
    }
}

Mesh boulder(Random& random) {
    const vec3 pattern = random.in_ball() * 50.0f;
    return sheet(11, 6, [&](float u, float v) {
        const vec3 meridian = around(0.5f * v);
        const vec3 outward = around(u) * -meridian.z - vec3(0.0f, meridian.x, 0.0f);
        return outward * (1.0f + 0.45f * glm::perlin(pattern + 1.2f * outward));
    });
}

void line_shore(Works& works) {
    Random random(5);
    for (int attempt = 0; attempt < 3600; ++attempt) {
        const vec3 spot = random.between({-16.0f, 0.03f, -14.0f}, {9.0f, 0.1f, 12.0f});
        if (std::abs(distance_to_pond(on_plan(spot)) - 0.1f) > 0.3f) continue;
        const float size = 0.2f + 0.4f * std::pow(random.between(0.0f, 1.0f), 3.0f);
        const vec3 shape = random.between({0.9f, 0.6f, 0.8f}, {1.4f, 1.0f, 1.1f});
        const vec3 tint = granite * random.between(0.35f, 0.75f);
        works.stone.add(boulder(random), place(spot, 9.0f * spot.x, size * shape), tint);
    }
}

void fill_pond(Works& works) {
    works.water = sheet(1, 1, [](float u, float v) {
        return vec3(glm::mix(-17.0f, 9.0f, u), 0.0f, glm::mix(12.0f, -14.0f, v));
    });
    const Mesh lily_pad =
        sheet(11, 1, [](float u, float v) { return around(0.93f * u) * (1 - v); });
    Random random(6);
    for (int attempt = 0; attempt < 2600; ++attempt) {
        const vec3 spot = random.between({-12.0f, 0.004f, -3.0f}, {5.0f, 0.02f, 10.0f});
        const float shore = distance_to_pond(on_plan(spot));
        if (shore > -0.4f || glm::perlin(on_plan(spot) * 0.5f) < 0.05f - 0.13f * shore) continue;
        const float radius = random.between(0.09f, 0.2f);
        works.paving.add(lily_pad, place(spot, 9.0f * spot.x, vec3(radius)),
                         vec3(0.07f, 0.17f, 0.05f) * random.between(0.6f, 1.3f));
    }
}

} // namespace

void lay_grounds(Works& works) {
    lay_lawn(works);
    lay_path(works);
    line_shore(works);
    fill_pond(works);
}

} // namespace studio::garden
