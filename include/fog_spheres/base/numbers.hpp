// Tells finite numbers from the rest.
#pragma once

#include <cstdint>
#include <cstring>

namespace fog_spheres::detail {

/// Whether every float of a value made of nothing else is finite. It reads the bits, because
/// -ffast-math lets a compiler assume the answer to std::isfinite.
template <class Floats>
bool all_finite(const Floats& floats) {
    std::uint32_t words[sizeof(Floats) / 4];
    std::memcpy(words, &floats, sizeof(Floats));
    std::uint32_t carries = 0; // adding one to a full exponent carries into the top bit
    for (const std::uint32_t word : words) carries |= (word & 0x7F800000U) + 0x00800000U;
    return carries >> 31U == 0;
}

template <class First, class Second, class... Rest>
bool all_finite(const First& first, const Second& second, const Rest&... rest) {
    return all_finite(first) && all_finite(second, rest...);
}

} // namespace fog_spheres::detail
