// A stone hall, generated in code: sun through tall windows, and a torch.
#pragma once

#include "scene/scene.hpp"

namespace studio {

Scene hall_scene();

} // namespace studio
