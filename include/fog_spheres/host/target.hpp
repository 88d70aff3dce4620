// Checks what the fog is added to, and finds how it rounds.
#pragma once

#include "../base/errors.hpp"
#include "../gl/framebuffer.hpp"
#include "../shared/shader.generated.hpp"

#include <array>
#include <optional>

namespace fog_spheres::detail {

/// The largest value that every channel of RGBA16F and R11F_G11F_B10F holds.
inline constexpr float small_float_ceiling = 64512.0f;

/// How a colour format holds its values.
struct Precision {
    std::array<int, 3> bits{};
    bool is_float = false;
    bool is_srgb = false;
};

/// An FS_DITHER_ value.
inline int dither_for(const Precision& precision) {
    if (precision.bits[0] >= 16) return glsl::FS_DITHER_NONE;
    return precision.is_float ? glsl::FS_DITHER_R11G11B10 : glsl::FS_DITHER_UNORM;
}

/// A format that holds every value of this precision.
inline gl::Enum format_holding(const Precision& precision) {
    switch (precision.bits[0]) {
    case 8: return gl::rgba8;
    case 10: return gl::rgb10_a2;
    case 11: return gl::r11f_g11f_b10f;
    case 16: return precision.is_float ? gl::rgba16f : gl::rgba16;
    default: return gl::rgba32f;
    }
}

struct Target {
    Texture texture; ///< named 0 for the bound draw framebuffer
    int layer = 0;
    int samples = 0;
    Precision precision;
};

/// A format that the compute back end adds to.
struct ImageFormat {
    gl::Enum format;
    const char* qualifier;
    Precision precision;
};

inline constexpr std::array<ImageFormat, 4> image_formats = {{
    {gl::rgba16f, "rgba16f", {{16, 16, 16}, true}},
    {gl::rgba32f, "rgba32f", {{32, 32, 32}, true}},
    {gl::r11f_g11f_b10f, "r11f_g11f_b10f", {{11, 11, 10}, true}},
    {gl::rgba8, "rgba8", {{8, 8, 8}, false}},
}};

/// Null for any other format.
inline const ImageFormat* find_image_format(gl::Enum format) {
    for (const ImageFormat& known : image_formats)
        if (known.format == format) return &known;
    return nullptr;
}

/// The format of the image that a frame's compute passes write: the target's own, or on the raster
/// back end that of the fog image, which must hold fog as finely as the target does.
inline const ImageFormat* image_format_for(const Target& target) {
    if (target.texture.name != 0) return find_image_format(target.texture.format);
    return find_image_format(target.precision.bits[0] > (target.precision.is_float ? 16 : 10)
                                 ? gl::rgba32f
                                 : gl::rgba16f);
}

inline Result inspect_color_texture(const Driver& gl, const Frame& frame, Target& target) {
    const auto refuse = [](const char* fault) {
        return failure(Code::invalid_target,
                       {"Frame::color_texture ", fault,
                        " For the raster back end, leave it 0 and bind a framebuffer."});
    };
    target = {inspect_texture(gl, frame.color_texture), frame.color_layer, 0, {}};
    const Texture& texture = target.texture;
    const ImageFormat* format = find_image_format(texture.format);
    if (texture.kind.target == gl::none)
        return refuse("is not a texture: it was deleted, or never created.");
    if (is_empty(extent_of(texture))) return {}; // sized to a minimised window
    if (texture.samples > 0)
        return refuse("is multisampled, which the compute back end cannot add to.");
    if (texture.kind.target != gl::texture_2d && texture.kind.target != gl::texture_2d_array)
        return refuse("must be a 2D or 2D array texture.");
    if (format == nullptr)
        return refuse("must have the format RGBA16F, RGBA32F, R11F_G11F_B10F or RGBA8.");
    if (target.layer < 0 || target.layer >= texture.layers)
        return failure(
            Code::invalid_target,
            {"Frame::color_layer must be below the texture's layer count, ", texture.layers, "."});
    target.precision = format->precision;
    return {};
}

/// What draw buffer 0 of a complete framebuffer writes to, if anything.
inline std::optional<Attachment> color_attachment(const Driver& gl) {
    const gl::Enum buffer = gl.symbol(gl::draw_buffer0);
    if (buffer == gl::none) return std::nullopt;
    // The window's draw buffer may be a group such as GL_BACK, but all its buffers are alike.
    const bool window = gl.symbol(gl::draw_framebuffer_binding) == 0;
    for (const gl::Enum point : {window ? gl::back_left : buffer, window ? gl::front_left : buffer})
        if (const Attachment attachment(gl, point); attachment.exists()) return attachment;
    return std::nullopt;
}

inline Result inspect_framebuffer(const Driver& gl, Target& target) {
    if (!framebuffer_is_complete(gl))
        return failure(
            Code::invalid_target,
            {"The bound draw framebuffer is incomplete. Bind the one that holds the scene."});
    const std::optional<Attachment> color = color_attachment(gl);
    if (!color)
        return failure(Code::invalid_target,
                       {"Draw buffer 0 of the bound framebuffer has no colour attachment. Point it "
                        "at the scene's colour with glDrawBuffers."});
    const gl::Enum type = color->symbol(gl::attachment_component_type);
    if (type == gl::int_type || type == gl::unsigned_int_type)
        return failure(Code::invalid_target,
                       {"Draw buffer 0 has an integer format, which cannot blend. Point it at the "
                        "scene's colour with glDrawBuffers."});

    target = {};
    target.samples = gl.integer(gl::samples);
    target.precision = {{color->integer(gl::attachment_red_size),
                         color->integer(gl::attachment_green_size),
                         color->integer(gl::attachment_blue_size)},
                        type == gl::float_type};
    // NVIDIA's drivers, and others on Windows, call a window linear although it encodes.
    target.precision.is_srgb =
        gl.is_enabled(gl::framebuffer_srgb) != 0 &&
        (color->symbol(gl::attachment_color_encoding) == gl::srgb ||
         (target.precision.bits[0] == 8 && gl.symbol(gl::draw_framebuffer_binding) == 0));
    return {};
}

/// Fills in the uniforms that say how the target rounds.
inline void describe_target(const Precision& precision, bool dither, glsl::Shader& shader) {
    const auto levels = [](int bits) {
        return static_cast<float>((1 << glm::clamp(bits, 1, 16)) - 1);
    };
    shader.fs_target.levels = {levels(precision.bits[0]), levels(precision.bits[1]),
                               levels(precision.bits[2]), 0.0f};
    shader.fs_target.ceiling = precision.bits[0] < 32 ? small_float_ceiling : glsl::FS_ENDLESS;
    shader.fs_target.is_srgb = precision.is_srgb ? 1 : 0;
    shader.fs_target.dither = dither ? dither_for(precision) : glsl::FS_DITHER_NONE;
    // Adding under 16 cannot carry even the largest half float to infinity.
    shader.fs_target.unrounded = shader.fs_target.dither == glsl::FS_DITHER_NONE ? 8.0f : 0.0f;
}

} // namespace fog_spheres::detail
