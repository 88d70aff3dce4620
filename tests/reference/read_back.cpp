#include "read_back.hpp"

#include <glad/gl.h>

#include <array>

namespace fog_reference {
namespace {

using namespace fog_spheres;

GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

GLint of_first_level(GLuint texture, GLenum name) {
    GLint value = 0;
    glGetTextureLevelParameteriv(texture, 0, name, &value);
    return value;
}

glm::ivec3 size_of(GLuint texture) {
    return {of_first_level(texture, GL_TEXTURE_WIDTH), of_first_level(texture, GL_TEXTURE_HEIGHT),
            of_first_level(texture, GL_TEXTURE_DEPTH)};
}

std::vector<float> read_texels(GLuint texture, glm::ivec3 corner, glm::ivec3 size) {
    const bool is_depth = of_first_level(texture, GL_TEXTURE_DEPTH_SIZE) > 0;
    std::vector<float> texels(static_cast<std::size_t>(size.x * size.y * size.z));
    glGetTextureSubImage(texture, 0, corner.x, corner.y, corner.z, size.x, size.y, size.z,
                         is_depth ? GL_DEPTH_COMPONENT : GL_RED, GL_FLOAT,
                         static_cast<GLsizei>(texels.size() * sizeof(float)), texels.data());
    return texels;
}

DepthConvention completed_from_gl(const DepthConvention& given) {
    std::array<GLdouble, 2> range{};
    glGetDoublev(GL_DEPTH_RANGE, range.data());
    const GLint function = integer(GL_DEPTH_FUNC);
    return {given.clip_depth.value_or(integer(GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE
                                          ? ClipDepth::zero_to_one
                                          : ClipDepth::negative_one_to_one),
            given.clip_origin.value_or(integer(GL_CLIP_ORIGIN) == GL_UPPER_LEFT
                                           ? ClipOrigin::upper_left
                                           : ClipOrigin::lower_left),
            given.range.value_or(DepthRange{range[0], range[1]}),
            given.reversed.value_or(function == GL_GREATER || function == GL_GEQUAL)};
}

ShadowImage read_shadow_map(ShadowMap map) {
    GLint target = 0;
    glGetTextureParameteriv(map.texture, GL_TEXTURE_TARGET, &target);
    const bool is_cube = target == GL_TEXTURE_CUBE_MAP || target == GL_TEXTURE_CUBE_MAP_ARRAY;
    const bool is_array = target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_CUBE_MAP_ARRAY;
    const int faces = is_cube ? 6 : 1;
    const glm::ivec3 size = size_of(map.texture);
    const Viewport whole{0, 0, size.x, size.y};
    const Viewport part = is_cube ? whole : map.viewport.value_or(whole);
    map.depth_convention = completed_from_gl(map.depth_convention);
    return {map,
            {part.width, part.height},
            read_texels(map.texture, {part.x, part.y, is_array ? faces * map.layer : 0},
                        {part.width, part.height, faces}),
            is_cube};
}

} // namespace

std::vector<ShadowImage> read_shadow_maps(const std::vector<ShadowMap>& maps) {
    std::vector<ShadowImage> images(maps.size());
    std::transform(maps.begin(), maps.end(), images.begin(), read_shadow_map);
    return images;
}

NoiseImage read_noise(GlName texture) {
    if (texture == 0) return {};
    const glm::ivec3 size = size_of(texture);
    return {size, read_texels(texture, glm::ivec3(0), size)};
}

} // namespace fog_reference
