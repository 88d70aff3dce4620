// A garden on a foggy night, generated in code.
#pragma once

#include "scene/scene.hpp"

namespace studio {

Scene garden_scene();

} // namespace studio
