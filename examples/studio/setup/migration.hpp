// Set-ups that an older studio saved.
#pragma once

#include "setup/setup.hpp"

namespace studio {

/// Version 1 had no air, noise, mist, sun, shadows, bounds or names. Every value that it did have
/// is kept, so the library adds the same glow. `scenes_own`, the set-up that the same scene starts
/// with, gives the lights their names, and the air and the noise a scale to start from.
///
/// Returns what the user should know, if anything.
std::string migrate_from_version_1(Setup& setup, const Setup& scenes_own);

} // namespace studio
