#include "common/png.hpp"

#include <glad/gl.h>

#ifndef __clang_analyzer__ // which would report on the inside of stb
// Static, because tinygltf carries its own copy of these functions.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

#include <stdexcept>

namespace example {

constexpr int channels = 3;

void write_png(const std::string& path, int width, int height,
               const std::vector<std::uint8_t>& rgb) {
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png(path.c_str(), width, height, channels, rgb.data(), width * channels) == 0) {
        throw std::runtime_error("cannot write " + path);
    }
}

void write_framebuffer_png(const std::string& path, int width, int height) {
    std::vector<std::uint8_t> rgb(static_cast<std::size_t>(width) *
                                  static_cast<std::size_t>(height) * channels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
    write_png(path, width, height, rgb);
}

} // namespace example
