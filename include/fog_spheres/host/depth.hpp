// Finds the depth to read: the caller's texture, the framebuffer's own, or a copy of that.
#pragma once

#include "../base/errors.hpp"
#include "../gl/framebuffer.hpp"
#include "copy.hpp"

#include <array>

namespace fog_spheres::detail {

/// A kind of texture that the shaders can read depth from.
struct DepthSampler {
    gl::Enum target;
    const char* type;
    const char* texel; ///< the rest of texelFetch's arguments
};

inline constexpr std::array<DepthSampler, 5> depth_samplers = {{
    {gl::texture_2d, "sampler2D", "pixel, 0"},
    {gl::texture_2d_array, "sampler2DArray", "ivec3(pixel, layer), 0"},
    {gl::texture_rectangle, "sampler2DRect", "pixel"},
    {gl::texture_2d_multisample, "sampler2DMS", "pixel, sample_index"},
    {gl::texture_2d_multisample_array, "sampler2DMSArray", "ivec3(pixel, layer), sample_index"},
}};

inline bool is_multisampled(const DepthSampler& sampler) {
    return sampler.target == gl::texture_2d_multisample ||
           sampler.target == gl::texture_2d_multisample_array;
}

/// Null for any other target.
inline const DepthSampler* find_depth_sampler(gl::Enum target) {
    for (const DepthSampler& sampler : depth_samplers)
        if (sampler.target == target) return &sampler;
    return nullptr;
}

struct Depth {
    /// Named 0 until a depth that cannot be sampled has been copied; the rest describes that copy.
    Texture texture;
    int layer = 0;
    Rectangle extent;        ///< the pixels that have a depth
    bool is_windows = false; ///< if so, `extent` is only a bound
};

inline Result inspect_depth_texture(const Driver& gl, gl::Uint name, int layer, Depth& depth) {
    const auto refuse = [](const char* fault) {
        return failure(Code::invalid_depth, {"Frame::depth_texture ", fault});
    };
    const Texture texture = inspect_texture(gl, name);
    if (texture.kind.target == gl::none)
        return refuse("is not a texture: it was deleted, or never created. For a renderbuffer, "
                      "leave it 0 and bind its framebuffer.");
    if (find_depth_sampler(texture.kind.target) == nullptr)
        return refuse("must be a 2D, rectangle, 2D array or multisampled texture.");
    if (is_empty(extent_of(texture)))
        return refuse("has no storage at level 0. Allocate it, and draw the depth into it.");
    if (!texture.has_depth && texture.format != gl::r32f)
        return refuse("must have a depth, depth-stencil or R32F format.");
    if (layer < 0 || layer >= texture.layers)
        return failure(
            Code::invalid_depth,
            {"Frame::depth_layer must be below the texture's layer count, ", texture.layers, "."});
    depth = {texture, layer, extent_of(texture)};
    return {};
}

/// The one format that a blit from this attachment accepts.
inline gl::Enum matching_format(const Attachment& depth, const Attachment& stencil) {
    const bool packed = stencil.exists() && stencil.integer(gl::attachment_stencil_size) > 0;
    if (depth.symbol(gl::attachment_component_type) == gl::float_type)
        return packed ? gl::depth32f_stencil8 : gl::depth_component32f;
    switch (depth.integer(gl::attachment_depth_size)) {
    case 16: return gl::depth_component16;
    case 32: return gl::depth_component32;
    default: return packed ? gl::depth24_stencil8 : gl::depth_component24;
    }
}

inline Result inspect_framebuffer_depth(const Driver& gl, Depth& depth) {
    const bool window = gl.symbol(gl::draw_framebuffer_binding) == 0;
    const Attachment attachment(gl, window ? gl::depth : gl::depth_attachment);
    if (!framebuffer_is_complete(gl) || !attachment.exists())
        return failure(Code::invalid_depth,
                       {"There is no depth: the bound draw framebuffer has none, or is incomplete. "
                        "Set Frame::depth_texture, or bind the framebuffer of the opaque pass."});

    if (attachment.symbol(gl::attachment_object_type) == gl::texture &&
        attachment.integer(gl::attachment_texture_level) == 0) {
        const Texture texture = inspect_texture(gl, attachment.symbol(gl::attachment_object_name));
        depth = {texture, attachment.integer(gl::attachment_texture_layer), extent_of(texture)};
        if (find_depth_sampler(texture.kind.target) != nullptr) return {};
    }

    depth = {};
    depth.extent = attachment.extent();
    depth.texture = describe_copy(
        matching_format(attachment, window ? Attachment(gl, gl::stencil) : attachment),
        gl.integer(gl::samples));
    depth.texture.has_depth = true;
    depth.is_windows = window;
    return {};
}

inline Result inspect_depth(const Driver& gl, const Frame& frame, Depth& depth) {
    return frame.depth_texture != 0
               ? inspect_depth_texture(gl, frame.depth_texture, frame.depth_layer, depth)
               : inspect_framebuffer_depth(gl, depth);
}

} // namespace fog_spheres::detail
