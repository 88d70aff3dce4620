// A snapshot of all the GL state that a guest might disturb.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace fog_test {

using GlState = std::map<std::string, std::vector<double>>;

GlState snapshot_gl_state();

/// The names of the state that differs, separated by spaces.
std::string differences(const GlState& before, const GlState& after);

} // namespace fog_test
