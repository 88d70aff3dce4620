// The saved form of a set-up. docs/studio.md describes the format.
#pragma once

#include "setup/setup.hpp"

#include <string>

namespace studio {

inline constexpr int setup_format_version = 1;

/// JSON with one sphere or light to a line. Every number reads back exactly.
std::string to_json(const Setup& setup);

/// Throws `std::runtime_error`, naming the field at fault.
Setup setup_from_json(const std::string& text);

} // namespace studio
