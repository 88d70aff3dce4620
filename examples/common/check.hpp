// Turns a failed call of the library into an exception.
#pragma once

#include <fog_spheres/types.hpp>

#include <stdexcept>

namespace example {

/// Throws `std::runtime_error` with the message of a call that failed.
inline void check(const fog_spheres::Result& result) {
    if (!result) throw std::runtime_error(result.message());
}

} // namespace example
