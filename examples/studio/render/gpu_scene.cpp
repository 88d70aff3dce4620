#include "render/gpu_scene.hpp"

#include "render/glsl/interface.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace studio {
namespace {

GLint wrap_mode(Wrap wrap) {
    if (wrap == Wrap::clamp) return GL_CLAMP_TO_EDGE;
    return wrap == Wrap::mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

example::GlObject upload(const Image& image) {
    example::GlObject texture = example::create_texture(GL_TEXTURE_2D);
    const int levels = 1 + std::ilogb(std::max(image.width, image.height));
    glTextureStorage2D(texture, levels, GL_SRGB8_ALPHA8, image.width, image.height);
    glTextureSubImage2D(texture, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.texels.data());
    glGenerateTextureMipmap(texture);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, wrap_mode(image.wrap_u));
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, wrap_mode(image.wrap_v));
    return texture;
}

example::GlObject upload(const Material& material) {
    const glsl::MaterialBlock block{material.color,     glm::vec4(material.emission, 0.0f),
                                    material.roughness, material.translucency,
                                    material.relief,    material.alpha_cutoff};
    return example::create_buffer(sizeof block, &block);
}

} // namespace

GpuScene::GpuScene(const Scene& scene) : white_(upload(Image{1, 1, {glm::u8vec4(255)}})) {
    for (const Image& image : scene.images) textures_.push_back(upload(image));
    for (const auto& [material, mesh] : scene.parts) {
        Bounds bounds;
        bounds.include(mesh);
        parts_.push_back({material, bounds.centre(), static_cast<GLsizei>(mesh.indices.size()),
                          example::create_buffer(mesh.vertices),
                          example::create_buffer(mesh.indices), upload(material)});
    }
    const auto attribute = [&](GLuint location, GLint length, GLuint offset) {
        glEnableVertexArrayAttrib(vertex_array_, location);
        glVertexArrayAttribFormat(vertex_array_, location, length, GL_FLOAT, GL_FALSE, offset);
        glVertexArrayAttribBinding(vertex_array_, location, 0);
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 2, offsetof(Vertex, uv));
    attribute(3, 4, offsetof(Vertex, color));
}

bool GpuScene::has(Surface surface) const {
    return std::any_of(parts_.begin(), parts_.end(),
                       [&](const GpuPart& part) { return part.material.surface == surface; });
}

void GpuScene::draw(Surface surface, Purpose purpose) const {
    const bool for_shadows = purpose == Purpose::shadow_map;
    glBindVertexArray(vertex_array_);
    glCullFace(GL_BACK);
    for (const GpuPart& part : parts_) {
        if (part.material.surface != surface || (for_shadows && !part.material.casts_shadows))
            continue;
        (part.material.double_sided || for_shadows ? glDisable : glEnable)(GL_CULL_FACE);
        glBindBufferBase(GL_UNIFORM_BUFFER, glsl::material_binding, part.material_block);
        glBindTextureUnit(glsl::color_unit, texture(part.material.color_image));
        glBindTextureUnit(glsl::emission_unit, texture(part.material.emission_image));
        glVertexArrayVertexBuffer(vertex_array_, 0, part.vertices, 0, sizeof(Vertex));
        glVertexArrayElementBuffer(vertex_array_, part.indices);
        glDrawElements(GL_TRIANGLES, part.index_count, GL_UNSIGNED_INT, nullptr);
    }
    glDisable(GL_CULL_FACE);
}

void GpuScene::sort_glass(const glm::mat4& view) {
    const auto is_glass = [](const GpuPart& part) {
        return part.material.surface == Surface::glass;
    };
    const auto z_of = [&](const GpuPart& part) { return (view * glm::vec4(part.centre, 1.0f)).z; };
    std::sort(parts_.begin(), std::stable_partition(parts_.begin(), parts_.end(), is_glass),
              [&](const GpuPart& a, const GpuPart& b) { return z_of(a) < z_of(b); });
}

GLuint GpuScene::texture(std::optional<std::size_t> image) const {
    return image ? textures_[*image] : white_;
}

} // namespace studio
