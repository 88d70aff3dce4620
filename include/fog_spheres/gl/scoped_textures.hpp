// Guards that borrow texture and image units, and set up the host's textures for our shaders.
#pragma once

#include "../base/short_list.hpp"
#include "scoped.hpp"
#include "textures.hpp"

namespace fog_spheres::detail {

/// Parameters of the host's textures. They belong to the objects, so they are put back even when
/// the context's state is not.
template <std::size_t Capacity>
class ScopedTextureParameters : Scoped {
  public:
    using Scoped::Scoped;

    void set(gl::Uint texture, gl::Enum name, gl::Enum value) {
        const gl::Enum previous = texture_parameter(driver(), texture, name);
        if (previous == value) return;
        saved_.push_back({texture, name, previous});
        driver().texture_parameteri(texture, name, static_cast<gl::Int>(value));
    }

    ~ScopedTextureParameters() {
        for (const Parameter& old : saved_)
            driver().texture_parameteri(old.texture, old.name, static_cast<gl::Int>(old.value));
    }

  private:
    struct Parameter {
        gl::Uint texture;
        gl::Enum name;
        gl::Enum value;
    };
    ShortList<Parameter, Capacity> saved_;
};

struct TextureBinding {
    gl::Uint unit = 0;
    TextureTarget kind;
    gl::Uint name = 0;
    gl::Uint sampler = 0;
    bool is_hosts = false; ///< if so, its parameters may be anything
};

/// Every stage of every GL has this many texture units.
inline constexpr std::size_t texture_units = 16;
using TextureBindings = ShortList<TextureBinding, texture_units>;

/// Binds textures, each to a unit of its own, so that a shader reads red or depth from level 0.
class ScopedTextures : Scoped {
  public:
    ScopedTextures(const Driver& gl, const TextureBindings& ours) : Scoped(gl), parameters_(gl) {
        if (restores()) active_unit_ = gl.symbol(gl::active_texture);
        for (const TextureBinding& binding : ours) {
            if (binding.is_hosts) make_readable(binding.name);
            gl.active_texture(gl::texture0 + binding.unit);
            if (restores())
                saved_.push_back({binding.unit, binding.kind, gl.symbol(binding.kind.binding),
                                  gl.symbol(gl::sampler_binding)});
            bind(binding);
        }
    }

    ~ScopedTextures() {
        for (const TextureBinding& binding : saved_) {
            driver().active_texture(gl::texture0 + binding.unit);
            bind(binding);
        }
        if (restores()) driver().active_texture(active_unit_);
    }

  private:
    // By target, because glBindTextureUnit(unit, 0) would clear every target of the unit.
    void bind(const TextureBinding& binding) const {
        driver().bind_texture(binding.kind.target, binding.name);
        driver().bind_sampler(binding.unit, binding.sampler);
    }

    // Our sampler overrides the filters and the compare mode. No sampler overrides these.
    void make_readable(gl::Uint texture) {
        parameters_.set(texture, gl::texture_base_level, 0);
        parameters_.set(texture, gl::texture_swizzle_r, gl::red);
        parameters_.set(texture, gl::depth_stencil_texture_mode, gl::depth_component);
        if (driver().compatibility_profile &&
            texture_parameter(driver(), texture, gl::depth_texture_mode) == gl::alpha)
            parameters_.set(texture, gl::depth_texture_mode, gl::red);
    }

    ScopedTextureParameters<4 * texture_units> parameters_;
    gl::Enum active_unit_ = gl::texture0;
    TextureBindings saved_;
};

/// One layer of level 0 of a texture, or all of them.
struct ImageBinding {
    gl::Uint name = 0;
    gl::Enum format = gl::none;
    gl::Int layer = 0;
    bool layered = false;
};

/// Image unit 0.
class ScopedImage : Scoped {
  public:
    ScopedImage(const Driver& gl, const ImageBinding& image) : Scoped(gl), parameters_(gl) {
        if (restores()) {
            texture_ = gl.symbol(gl::image_binding_name, 0);
            level_ = gl.integer(gl::image_binding_level, 0);
            gl.get_booleani_v(gl::image_binding_layered, 0, &layered_);
            layer_ = gl.integer(gl::image_binding_layer, 0);
            access_ = gl.symbol(gl::image_binding_access, 0);
            format_ = gl.symbol(gl::image_binding_format, 0);
        }
        // An image must be a complete texture, by its own filter.
        parameters_.set(image.name, gl::texture_base_level, 0);
        if (texture_parameter(gl, image.name, gl::texture_immutable_format) == 0 &&
            texture_parameter(gl, image.name, gl::texture_min_filter) != gl::nearest)
            parameters_.set(image.name, gl::texture_min_filter, gl::linear);
        gl.bind_image_texture(0, image.name, 0, image.layered ? 1 : 0, image.layer, gl::read_write,
                              image.format);
    }

    ~ScopedImage() {
        if (restores())
            driver().bind_image_texture(0, texture_, level_, layered_, layer_, access_, format_);
    }

  private:
    ScopedTextureParameters<2> parameters_;
    gl::Uint texture_ = 0;
    gl::Int level_ = 0;
    gl::Boolean layered_ = 0;
    gl::Int layer_ = 0;
    gl::Enum access_ = gl::none;
    gl::Enum format_ = gl::none;
};

} // namespace fog_spheres::detail
