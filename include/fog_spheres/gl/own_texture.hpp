// A texture of our own that grows on demand.
#pragma once

#include "../base/errors.hpp"
#include "textures.hpp"

#include <glm/common.hpp>

namespace fog_spheres::detail {

FOG_SPHERES_COLD inline void release(const Driver& gl, Texture& texture) {
    gl.delete_textures(1, &texture.name);
    texture = {};
}

inline std::size_t size_in_bytes(const Texture& texture) {
    int texel = 4;
    if (texture.format == gl::depth_component16 || texture.format == gl::r16 ||
        texture.format == gl::r16f)
        texel = 2;
    if (texture.format == gl::depth32f_stencil8 || texture.format == gl::rgba16f ||
        texture.format == gl::rgba16)
        texel = 8;
    if (texture.format == gl::rgba32f) texel = 16;
    return static_cast<std::size_t>(area(extent_of(texture)) * glm::max(texture.layers, 1) *
                                    glm::max(texture.samples, 1) * texel);
}

FOG_SPHERES_COLD inline Result allocate(const Driver& gl, Texture& texture, Texture wanted,
                                        const char* label) {
    release(gl, texture);
    gl.create_textures(wanted.kind.target, 1, &wanted.name);
    gl.object_label(gl::texture, wanted.name, -1, label);
    if (wanted.samples > 0)
        gl.texture_storage_2d_multisample(wanted.name, wanted.samples, wanted.format, wanted.width,
                                          wanted.height, 1);
    else if (wanted.kind.target == gl::texture_3d)
        gl.texture_storage_3d(wanted.name, 1, wanted.format, wanted.width, wanted.height,
                              wanted.layers);
    else
        gl.texture_storage_2d(wanted.name, 1, wanted.format, wanted.width, wanted.height);
    texture = wanted;
    // Judged by the size, because glGetError would swallow the host's errors.
    if (level_parameter(gl, wanted.name, gl::texture_width) == wanted.width) return {};
    release(gl, texture);
    return failure(Code::out_of_memory, {"GL could not allocate ", size_in_bytes(wanted),
                                         " bytes for \"", label, "\". Free some GPU memory."});
}

inline bool is_enough(const Texture& texture, const Texture& wanted) {
    return texture.format == wanted.format && texture.samples == wanted.samples &&
           texture.width >= wanted.width && texture.height >= wanted.height &&
           texture.layers >= wanted.layers;
}

/// Makes `texture` like `wanted`, and at least as large. It does not shrink, so that views of
/// several sizes can take turns. A new one has undefined contents.
inline Result reserve(const Driver& gl, Texture& texture, Texture wanted, const char* label) {
    if (is_enough(texture, wanted)) return {};
    wanted.width = glm::max(texture.width, wanted.width);
    wanted.height = glm::max(texture.height, wanted.height);
    wanted.layers = glm::max(texture.layers, glm::max(wanted.layers, 1));
    return allocate(gl, texture, wanted, label);
}

} // namespace fog_spheres::detail
