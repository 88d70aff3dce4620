// "Copy as C++".
#pragma once

#include "setup/setup.hpp"

#include <string>

namespace studio {

/// A self-contained piece of C++ that holds all of the set-up's fog.
std::string to_cpp(const Setup& setup);

} // namespace studio
