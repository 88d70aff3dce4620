// Finds the depth to read: the caller's texture, the framebuffer's own, or a copy of that.
#pragma once

#include "scoped_raster_state.hpp"
#include "textures.hpp"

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
    Rectangle extent; ///< the pixels that have a depth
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
    Texture& copy = depth.texture;
    copy.samples = gl.integer(gl::samples);
    copy.kind = copy.samples > 0
                    ? TextureTarget{gl::texture_2d_multisample, gl::texture_binding_2d_multisample}
                    : TextureTarget{gl::texture_2d, gl::texture_binding_2d};
    copy.format = matching_format(attachment, window ? Attachment(gl, gl::stencil) : attachment);
    copy.has_depth = true;
    return {};
}

inline Result inspect_depth(const Driver& gl, const Frame& frame, Depth& depth) {
    return frame.depth_texture != 0
               ? inspect_depth_texture(gl, frame.depth_texture, frame.depth_layer, depth)
               : inspect_framebuffer_depth(gl, depth);
}

/// Our copy of a depth that shaders cannot sample.
struct DepthCopy {
    Texture texture;
    gl::Uint framebuffer = 0;
};

FOG_SPHERES_COLD inline void release(const Driver& gl, DepthCopy& copy) {
    gl.delete_framebuffers(1, &copy.framebuffer);
    gl.delete_textures(1, &copy.texture.name);
    copy = {};
}

inline std::size_t size_in_bytes(const DepthCopy& copy) {
    const Texture& texture = copy.texture;
    const int texel = texture.format == gl::depth_component16   ? 2
                      : texture.format == gl::depth32f_stencil8 ? 8
                                                                : 4;
    return static_cast<std::size_t>(area(extent_of(texture)) * glm::max(texture.samples, 1) *
                                    texel);
}

/// Makes `copy` like `wanted` and big enough for `pixels`. It does not shrink, so that views of
/// several sizes can take turns.
inline Result reserve(const Driver& gl, DepthCopy& copy, Texture wanted, const Rectangle& pixels) {
    const Texture& old = copy.texture;
    wanted.width = glm::max(old.width, pixels.x_end);
    wanted.height = glm::max(old.height, pixels.y_end);
    if (old.format == wanted.format && old.samples == wanted.samples && old.width == wanted.width &&
        old.height == wanted.height)
        return {};

    release(gl, copy);
    gl.create_textures(wanted.kind.target, 1, &wanted.name);
    gl.object_label(gl::texture, wanted.name, -1, "fog_spheres depth copy");
    if (wanted.samples > 0)
        gl.texture_storage_2d_multisample(wanted.name, wanted.samples, wanted.format, wanted.width,
                                          wanted.height, 1);
    else
        gl.texture_storage_2d(wanted.name, 1, wanted.format, wanted.width, wanted.height);
    copy.texture = wanted;
    if (level_parameter(gl, wanted.name, gl::texture_width) != wanted.width) {
        release(gl, copy);
        return failure(Code::out_of_memory,
                       {"GL could not allocate a ", wanted.width, "x", wanted.height,
                        " copy of the depth. Free some GPU memory, or set Frame::depth_texture."});
    }
    gl.create_framebuffers(1, &copy.framebuffer);
    gl.named_framebuffer_texture(copy.framebuffer, gl::depth_attachment, wanted.name, 0);
    gl.named_framebuffer_draw_buffer(copy.framebuffer, gl::none);
    gl.named_framebuffer_read_buffer(copy.framebuffer, gl::none);
    return {};
}

/// Copies a region of the bound draw framebuffer's depth.
inline void copy_depth(const Driver& gl, const DepthCopy& copy, const Rectangle& r) {
    ScopedCapabilities capabilities(gl);
    capabilities.set(gl::rasterizer_discard, false);
    const bool scissored = gl.is_enabledi(gl::scissor_test, 0) != 0;
    if (scissored) gl.disablei(gl::scissor_test, 0);
    gl.blit_named_framebuffer(gl.symbol(gl::draw_framebuffer_binding), copy.framebuffer, r.x_begin,
                              r.y_begin, r.x_end, r.y_end, r.x_begin, r.y_begin, r.x_end, r.y_end,
                              gl::depth_buffer_bit, gl::nearest);
    if (scissored) gl.enablei(gl::scissor_test, 0);
}

/// Binds a depth texture so that texelFetch returns the depth of level 0. Our sampler overrides its
/// filters and compare mode; the parameters here are the ones that no sampler overrides.
class ScopedDepth {
  public:
    ScopedDepth(const Driver& gl, const Texture& texture, gl::Uint sampler)
        : parameters_(gl, texture.name), binding_(gl, texture.kind, texture.name, sampler) {
        parameters_.set(gl::texture_base_level, 0);
        parameters_.set(gl::texture_swizzle_r, gl::red);
        parameters_.set(gl::depth_stencil_texture_mode, gl::depth_component);
        if (gl.compatibility_profile && parameters_.get(gl::depth_texture_mode) == gl::alpha)
            parameters_.set(gl::depth_texture_mode, gl::red);
        gl.texture_barrier(); // it may still be attached, with the opaque pass's writes in flight
    }

  private:
    ScopedTextureParameters parameters_;
    ScopedTexture binding_;
};

} // namespace fog_spheres::detail
