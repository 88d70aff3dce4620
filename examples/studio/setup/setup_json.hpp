// The saved form of a set-up. docs/studio.md describes the format.
#pragma once

#include "setup/setup.hpp"

#include <string>

namespace studio {

inline constexpr int setup_format_version = 2;

/// JSON with one sphere, light or mist to a line. Every number reads back exactly.
std::string to_json(const Setup& setup);

struct SavedSetup {
    Setup setup;
    /// Of the file. setup/migration.hpp completes a set-up of an older one.
    int version;
};

/// Throws `std::runtime_error`, naming the field at fault.
SavedSetup setup_from_json(const std::string& text);

} // namespace studio
