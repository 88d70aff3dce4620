// The opaque pass of the small examples: pillars on flat ground, by moonlight.
#pragma once

#include "common/mesh.hpp"

namespace example {

struct CameraMatrices {
    glm::mat4 view;
    glm::mat4 projection;
};

class Courtyard {
  public:
    Courtyard();

    /// Clears the bound framebuffer, and draws into it from a camera that circles the origin.
    [[nodiscard]] CameraMatrices draw(int width, int height, float seconds) const;

    [[nodiscard]] const GpuMesh& mesh() const { return mesh_; }

  private:
    GlObject program_;
    GpuMesh mesh_;
};

} // namespace example
