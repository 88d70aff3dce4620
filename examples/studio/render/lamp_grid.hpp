// Lists the lights by the squares of ground that they reach, so that a surface evaluates few.
#pragma once

#include "common/gl_objects.hpp"
#include "setup/setup.hpp"

namespace studio {

class LampGrid {
  public:
    /// `maps` are those of `ShadowMaps::of_lights`.
    explicit LampGrid(const std::vector<Light>& lights = {},
                      const std::vector<fog_spheres::ShadowMap>& maps = {});

    void bind() const;

  private:
    example::GlObject lamps_;
    example::GlObject grid_;
};

} // namespace studio
