// Copies what shaders cannot sample: the depth of a renderbuffer or the window, and the colour that
// a draw is about to replace.
#pragma once

#include "../gl/framebuffer.hpp"
#include "../gl/own_texture.hpp"
#include "../gl/readback.hpp"

namespace fog_spheres::detail {

/// A texture of ours that can be blitted to. Its texels lie where the host's pixels do.
struct Copy {
    const char* label;
    Texture texture = {};
    gl::Uint framebuffer = 0;
};

/// What a copy of an attachment of the bound draw framebuffer must be like, but for its size.
inline Texture describe_copy(gl::Enum format, int samples) {
    return {0, samples > 0 ? multisample_textures : flat_textures, format, 0, 0, 0, samples};
}

inline bool has_stencil(const Texture& texture) {
    return texture.format == gl::depth24_stencil8 || texture.format == gl::depth32f_stencil8;
}

FOG_SPHERES_COLD inline void release(const Driver& gl, Copy& copy) {
    gl.delete_framebuffers(1, &copy.framebuffer);
    release(gl, copy.texture);
    copy = {copy.label};
}

/// Makes `copy` like `wanted` and big enough for `pixels`.
inline Result reserve(const Driver& gl, Copy& copy, Texture wanted, const Rectangle& pixels) {
    wanted.width = pixels.x_end;
    wanted.height = pixels.y_end;
    if (is_enough(copy.texture, wanted)) return {};
    gl.delete_framebuffers(1, &copy.framebuffer);
    copy.framebuffer = 0;
    FOG_SPHERES_TRY(reserve(gl, copy.texture, wanted, copy.label));
    gl.create_framebuffers(1, &copy.framebuffer);
    // A blit of depth needs the formats of both the depth and the stencil to match.
    const gl::Enum point = has_stencil(wanted) ? gl::depth_stencil_attachment
                           : wanted.has_depth  ? gl::depth_attachment
                                               : gl::color_attachment0;
    gl.named_framebuffer_texture(copy.framebuffer, point, copy.texture.name, 0);
    const gl::Enum color = wanted.has_depth ? gl::none : point;
    gl.named_framebuffer_draw_buffer(copy.framebuffer, color);
    gl.named_framebuffer_read_buffer(copy.framebuffer, color);
    return {};
}

inline void blit(const Driver& gl, gl::Uint source, const Copy& copy, const Rectangle& r) {
    gl.blit_named_framebuffer(source, copy.framebuffer, r.x_begin, r.y_begin, r.x_end, r.y_end,
                              r.x_begin, r.y_begin, r.x_end, r.y_end,
                              copy.texture.has_depth ? gl::depth_buffer_bit : gl::color_buffer_bit,
                              gl::nearest);
}

/// The depth of the bound draw framebuffer. Like a guard, its constructor only asks.
class DepthSource {
  public:
    explicit DepthSource(const Driver& gl)
        : gl_(gl), framebuffer_(gl.symbol(gl::draw_framebuffer_binding)),
          discards_(gl.is_enabled(gl::rasterizer_discard) != 0),
          scissored_(gl.is_enabledi(gl::scissor_test, 0) != 0) {}

    void copy_to(const Copy& copy, const Rectangle& texels) const {
        if (discards_) gl_.disable(gl::rasterizer_discard);
        if (scissored_) gl_.disablei(gl::scissor_test, 0);
        blit(gl_, framebuffer_, copy, texels);
        if (scissored_) gl_.enablei(gl::scissor_test, 0);
        if (discards_) gl_.enable(gl::rasterizer_discard);
    }

  private:
    const Driver& gl_;
    gl::Uint framebuffer_;
    bool discards_;
    bool scissored_;
};

/// Whether a blit changes the first texel of `trial`, after that was set to `mark`.
FOG_SPHERES_COLD inline bool blit_arrives(const Driver& gl, const Copy& trial, float mark) {
    const bool packed = has_stencil(trial.texture);
    const float depth_and_stencil[2] = {mark, 0.0f};
    gl.clear_tex_image(trial.texture.name, 0, packed ? gl::depth_stencil : gl::depth_component,
                       packed ? gl::float_32_unsigned_int_24_8_rev : gl::float_type,
                       depth_and_stencil);
    const Rectangle texel{0, 0, 1, 1};
    const std::vector<float> before = read_texels<float>(gl, trial.texture, texel);
    DepthSource(gl).copy_to(trial, texel);
    return read_texels<float>(gl, trial.texture, texel) != before;
}

/// As `reserve`. GL gives only the bit counts of a depth, and a blit to any format but the very
/// same does nothing. So each new format is tried once, on one texel.
inline Result reserve_for_depth(const Driver& gl, Copy& copy, const Texture& wanted,
                                const Rectangle& pixels) {
    if (copy.texture.format != wanted.format) {
        Copy trial{copy.label};
        Texture single = describe_copy(wanted.format, 0);
        single.has_depth = true;
        FOG_SPHERES_TRY(reserve(gl, trial, single, {0, 0, 1, 1}));
        // The host's depth can equal one mark, but not both.
        const bool works = blit_arrives(gl, trial, 0.25f) || blit_arrives(gl, trial, 0.5f);
        release(gl, trial);
        if (!works)
            return failure(Code::invalid_depth,
                           {"The driver cannot copy the bound framebuffer's depth. Draw the depth "
                            "into a texture, and attach that or set Frame::depth_texture."});
    }
    return reserve(gl, copy, wanted, pixels);
}

} // namespace fog_spheres::detail
