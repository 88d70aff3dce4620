// The garden while it is being built, and the trades that build it.
#pragma once

#include "garden/site.hpp"
#include "setup/setup.hpp"

namespace studio::garden {

/// One mesh for each material, so that the whole garden takes a dozen draw calls.
struct Works {
    Mesh soil, stone, paving, wood, plaster, tiles, paper;
    Mesh leaves, needles, grass;
    Mesh glass, water;
    std::vector<Light> lights;
};

inline constexpr vec3 granite{0.27f, 0.27f, 0.26f};
inline constexpr vec3 dark_timber{0.06f, 0.035f, 0.022f};
inline constexpr vec3 red_lacquer{0.42f, 0.04f, 0.02f};

void lay_grounds(Works& works);
void plant(Works& works);
void build_pavilion(Works& works);
void build_bridge(Works& works);
void build_wall(Works& works);
void light_grounds(Works& works);

} // namespace studio::garden
