// Guards that borrow texture and image units, and set up the host's textures for our shaders.
#pragma once

#include "../base/short_list.hpp"
#include "scoped.hpp"
#include "textures.hpp"

namespace fog_spheres::detail {

struct TextureParameter {
    gl::Uint texture;
    gl::Enum name;
    gl::Enum value;
};

/// Every stage of every GL has this many texture units.
inline constexpr std::size_t texture_units = 16;

/// The changes that a texture needs for a shader to read red or depth from level 0. Our samplers
/// override the filters and the compare mode. No sampler overrides these.
inline ShortList<TextureParameter, 4> changes_for_reading(const Driver& gl, gl::Uint texture) {
    ShortList<TextureParameter, 4> changes;
    for (const TextureParameter& wanted :
         {TextureParameter{texture, gl::texture_base_level, 0},
          TextureParameter{texture, gl::texture_swizzle_r, gl::red},
          TextureParameter{texture, gl::depth_stencil_texture_mode, gl::depth_component}})
        if (texture_parameter(gl, texture, wanted.name) != wanted.value) changes.push_back(wanted);
    if (gl.compatibility_profile &&
        texture_parameter(gl, texture, gl::depth_texture_mode) == gl::alpha)
        changes.push_back({texture, gl::depth_texture_mode, gl::red});
    return changes;
}

/// Parameters of the host's textures. They belong to the objects, so they are put back even when
/// the context's state is not. For a texture with the usual ones, this gives no command.
class ScopedTextureParameters : Scoped {
  public:
    using Scoped::Scoped;

    void make_readable(gl::Uint texture) {
        for (const TextureParameter& change : changes_for_reading(driver(), texture)) set(change);
    }

    /// An image must be a complete texture, by its own filter.
    void make_complete(gl::Uint texture) {
        set({texture, gl::texture_base_level, 0});
        if (texture_parameter(driver(), texture, gl::texture_immutable_format) == 0 &&
            texture_parameter(driver(), texture, gl::texture_min_filter) != gl::nearest)
            set({texture, gl::texture_min_filter, gl::linear});
    }

    ~ScopedTextureParameters() {
        for (const TextureParameter& old : saved_) write(old);
    }

  private:
    void set(const TextureParameter& wanted) {
        const gl::Enum previous = texture_parameter(driver(), wanted.texture, wanted.name);
        if (previous == wanted.value) return;
        saved_.push_back({wanted.texture, wanted.name, previous});
        write(wanted);
    }

    void write(const TextureParameter& p) const {
        driver().texture_parameteri(p.texture, p.name, static_cast<gl::Int>(p.value));
    }

    ShortList<TextureParameter, 4 * texture_units> saved_;
};

struct TextureBinding {
    gl::Uint unit = 0;
    TextureTarget kind;
    gl::Uint name = 0;
    gl::Uint sampler = 0;
    bool is_hosts = false; ///< if so, its parameters may be anything
};

using TextureBindings = ShortList<TextureBinding, texture_units>;

/// By target, because glBindTextureUnit(unit, 0) would clear every target of the unit.
template <class Bindings>
void bind_textures(const Driver& gl, const Bindings& bindings) {
    for (const TextureBinding& binding : bindings) {
        gl.active_texture(gl::texture0 + binding.unit);
        gl.bind_texture(binding.kind.target, binding.name);
        gl.bind_sampler(binding.unit, binding.sampler);
    }
}

/// The active texture unit, and the places to which `bind_textures` is going to bind. Units
/// past the first are put back even when other state is not.
class ScopedTextureUnits : Scoped {
  public:
    explicit ScopedTextureUnits(const Driver& gl)
        : Scoped(gl), active_unit_(restores() ? gl.symbol(gl::active_texture) : gl::texture0) {}

    /// All calls come before the first binding.
    void save(const TextureBindings& ours) {
        for (const TextureBinding& binding : ours)
            if ((restores() || binding.unit != 0) && !is_saved(binding))
                saved_.push_back({binding.unit, binding.kind,
                                  ask(binding.kind.binding, binding.unit),
                                  ask(gl::sampler_binding, binding.unit)});
    }

    ~ScopedTextureUnits() {
        bind_textures(driver(), saved_);
        if (restores()) driver().active_texture(active_unit_);
    }

  private:
    [[nodiscard]] bool is_saved(const TextureBinding& binding) const {
        for (const TextureBinding& saved : saved_)
            if (saved.unit == binding.unit && saved.kind.target == binding.kind.target) return true;
        return false;
    }

    [[nodiscard]] gl::Uint ask(gl::Enum query, gl::Uint unit) const {
        if (driver().answers_about_textures) return driver().symbol(query, unit);
        driver().active_texture(gl::texture0 + unit);
        return driver().symbol(query);
    }

    gl::Enum active_unit_;
    /// A unit serves the frame's own textures, and a shadow map of each layout.
    ShortList<TextureBinding, 3 * texture_units> saved_;
};

/// One layer of level 0 of a texture, or all of them.
struct ImageBinding {
    gl::Uint name = 0;
    gl::Enum format = gl::none;
    gl::Int layer = 0;
    bool layered = false;
};

/// To image unit 0.
inline void bind_image(const Driver& gl, const ImageBinding& image) {
    gl.bind_image_texture(0, image.name, 0, image.layered ? 1 : 0, image.layer, gl::read_write,
                          image.format);
}

/// Image unit 0.
class ScopedImageUnit : Scoped {
  public:
    explicit ScopedImageUnit(const Driver& gl) : Scoped(gl) {
        if (restores()) {
            texture_ = gl.symbol(gl::image_binding_name, 0);
            level_ = gl.integer(gl::image_binding_level, 0);
            gl.get_booleani_v(gl::image_binding_layered, 0, &layered_);
            layer_ = gl.integer(gl::image_binding_layer, 0);
            access_ = gl.symbol(gl::image_binding_access, 0);
            format_ = gl.symbol(gl::image_binding_format, 0);
        }
    }

    ~ScopedImageUnit() {
        if (restores())
            driver().bind_image_texture(0, texture_, level_, layered_, layer_, access_, format_);
    }

  private:
    gl::Uint texture_ = 0;
    gl::Int level_ = 0;
    gl::Boolean layered_ = 0;
    gl::Int layer_ = 0;
    gl::Enum access_ = gl::none;
    gl::Enum format_ = gl::none;
};

} // namespace fog_spheres::detail
