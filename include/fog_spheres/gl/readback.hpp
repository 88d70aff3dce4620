// Reads textures back to the CPU, which waits for the GPU. No steady frame does this.
#pragma once

#include "../base/rectangle.hpp"
#include "textures.hpp"

#include <array>
#include <vector>

namespace fog_spheres::detail {

/// Makes reads go to tightly packed client memory. The host's settings are always put back.
class ScopedPacking {
  public:
    explicit ScopedPacking(const Driver& gl)
        : gl_(gl), buffer_(gl.symbol(gl::pixel_pack_buffer_binding)) {
        gl.bind_buffer(gl::pixel_pack_buffer, 0);
        for (std::size_t i = 0; i < settings.size(); ++i) {
            saved_[i] = gl.integer(settings[i]);
            gl.pixel_storei(settings[i], settings[i] == gl::pack_alignment ? 1 : 0);
        }
    }
    ScopedPacking(const ScopedPacking&) = delete;
    ScopedPacking& operator=(const ScopedPacking&) = delete;

    ~ScopedPacking() {
        for (std::size_t i = 0; i < settings.size(); ++i) gl_.pixel_storei(settings[i], saved_[i]);
        gl_.bind_buffer(gl::pixel_pack_buffer, buffer_);
    }

  private:
    static constexpr std::array<gl::Enum, 7> settings = {
        gl::pack_alignment,   gl::pack_swap_bytes, gl::pack_row_length, gl::pack_image_height,
        gl::pack_skip_pixels, gl::pack_skip_rows,  gl::pack_skip_images};
    const Driver& gl_;
    gl::Uint buffer_;
    std::array<gl::Int, settings.size()> saved_{};
};

/// A part of one layer, or one face, of level 0, row by row. `Texel` is float for the depth or the
/// red, and glm::vec4 for all four channels.
template <class Texel>
std::vector<Texel> read_texels(const Driver& gl, const Texture& texture, const Rectangle& part,
                               int layer = 0) {
    const gl::Enum one_channel = texture.has_depth ? gl::depth_component : gl::red;
    const int width = part.x_end - part.x_begin;
    const ScopedPacking packing(gl);
    gl.memory_barrier(gl::texture_update_barrier_bit);
    std::vector<Texel> texels(static_cast<std::size_t>(area(part)));
    // In bands, because GL takes the size in bytes as an int.
    constexpr int band = 1024;
    for (int y = part.y_begin; y < part.y_end; y += band) {
        const int rows = glm::min(band, part.y_end - y);
        gl.get_texture_sub_image(texture.name, 0, part.x_begin, y, layer, width, rows, 1,
                                 sizeof(Texel) == sizeof(float) ? one_channel : gl::rgba,
                                 gl::float_type, width * rows * static_cast<int>(sizeof(Texel)),
                                 texels.data() + std::ptrdiff_t{y - part.y_begin} * width);
    }
    return texels;
}

} // namespace fog_spheres::detail
