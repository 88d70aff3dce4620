#include "garden/site.hpp"

#include <glm/gtc/noise.hpp>
#include <glm/gtx/spline.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace studio::garden {

float distance_to_pond(vec2 point) {
    struct Pool {
        vec2 centre;
        float radius;
    };
    static constexpr std::array<Pool, 7> pools = {{{{-4.0f, 2.5f}, 6.0f},
                                                   {{0.0f, 0.0f}, 3.8f},
                                                   {{3.8f, -1.8f}, 2.4f},
                                                   {{4.9f, -5.5f}, 1.9f},
                                                   {{4.5f, -9.5f}, 2.2f},
                                                   {{-9.5f, -1.0f}, 4.6f},
                                                   {{-1.8f, 7.2f}, 2.4f}}};
    float closeness = 0.0f; // -log of this sum is a smooth minimum, which joins the pools
    for (const Pool& pool : pools) {
        closeness += std::exp(1.5f * (pool.radius - glm::distance(point, pool.centre)));
    }
    return -std::log(closeness + 1e-30f) / 1.5f + 0.35f * glm::perlin(point * 0.6f);
}

vec2 path_point(float t) {
    static constexpr std::array<vec2, 9> stops = {{{1.5f, 20.0f},
                                                   {1.9f, 15.0f},
                                                   {2.3f, 10.0f},
                                                   {3.9f, 5.6f},
                                                   {7.0f, 1.6f},
                                                   {10.0f, -3.2f},
                                                   {13.3f, -8.4f},
                                                   gate_site,
                                                   {15.3f, -19.0f}}};
    const float along = t * static_cast<float>(stops.size() - 3);
    const std::size_t i =
        std::min(static_cast<std::size_t>(std::max(along, 0.0f)), stops.size() - 4);
    return glm::catmullRom(stops[i], stops[i + 1], stops[i + 2], stops[i + 3],
                           along - static_cast<float>(i));
}

vec2 path_right(float t) {
    const vec2 ahead = glm::normalize(path_point(t + 0.005f) - path_point(t - 0.005f));
    return {-ahead.y, ahead.x};
}

float distance_to_path(vec2 point) {
    constexpr int steps = 60;
    float nearest = glm::distance(point, path_point(0.0f));
    for (int i = 1; i <= steps; ++i) {
        nearest = std::min(nearest, glm::distance(point, path_point(share(i, steps))));
    }
    return nearest;
}

vec3 on_ground(vec2 point) {
    const float shore = distance_to_pond(point);
    const float bank = lawn_level * (2.0f * glm::smoothstep(-0.7f, 0.7f, shore) - 1.0f);
    const float wildness = glm::smoothstep(1.0f, 4.0f, std::min(shore, distance_to_path(point)));
    const float mounds = 0.3f * wildness * (0.5f + glm::perlin(point * 0.25f));
    const float hills = 9.0f * glm::smoothstep(26.0f, 80.0f, glm::length(point));
    return at_height(point, bank + mounds + hills * (1.0f + glm::perlin(point * 0.03f)));
}

} // namespace studio::garden
