// The command line.
#pragma once

#include "render/view_settings.hpp"

#include <variant>

namespace studio {

struct Options {
    std::string source = "garden";
    ViewSettings view;
    glm::ivec2 size{1280, 720};
    /// Replace those parts of the set-up's camera.
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> target;

    // With any of these files to write, no window opens.
    std::string screenshot;
    std::string save;
    std::string export_cpp;
};

/// The options; or, after printing the help or an error, the exit status.
std::variant<Options, int> parse_options(int argc, char** argv);

} // namespace studio
