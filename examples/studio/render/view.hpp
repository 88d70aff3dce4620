// One drawing of the scene: the camera's own, or its reflection.
#pragma once

#include "common/render_target.hpp"

#include <glm/glm.hpp>

namespace studio {

/// Sets the clip range, the depth that clears, and the depth test. False gives GL's defaults.
void set_depth_convention(bool reversed);

struct View {
    const example::RenderTarget* target = nullptr;
    glm::mat4 view{1.0f};
    glm::mat4 projection{1.0f};
    bool reversed_depth = false;

    /// Binds the target, and sets the depth convention and the winding that the matrices need.
    void bind() const;
};

/// The view from under a mirror in the plane y = 0, with the mirror as its near plane. `above` must
/// have GL's default depth convention, and its eye must be above the mirror.
View reflected_in_water(const View& above, const example::RenderTarget& target);

} // namespace studio
