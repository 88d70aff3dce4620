// Screenshots.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace example {

/// Writes 8-bit RGB whose rows run bottom to top, as GL's do. Throws `std::runtime_error` if the
/// file cannot be written.
void write_png(const std::string& path, int width, int height,
               const std::vector<std::uint8_t>& rgb);

/// Writes the lower left corner of the bound read framebuffer, with its values as they are stored.
void write_framebuffer_png(const std::string& path, int width, int height);

} // namespace example
