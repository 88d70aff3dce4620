// "Copy as C++".
#pragma once

#include "setup/setup.hpp"

#include <string>

namespace studio {

/// A self-contained piece of C++ that holds the spheres, the lights and the frame's settings.
std::string to_cpp(const Setup& setup);

} // namespace studio
