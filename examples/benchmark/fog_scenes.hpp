// The scenes with air, mist, a sun or shadows. `make_scene` is the way in.
#pragma once

#include "benchmark/random.hpp"
#include "benchmark/scenes.hpp"

namespace bench {

struct FogRecipe {
    const char* name;
    /// Adds to an empty scene.
    void (*fill)(Scene& scene, Random& random);
};

const std::vector<FogRecipe>& fog_recipes();

} // namespace bench
