#include "gltf/surfaces.hpp"

#include "gltf/accessors.hpp"
#include "gltf/extensions.hpp"

#include <glm/gtx/rotate_vector.hpp>

#include <numeric>

namespace studio::gltf {
namespace {

// ---- Textures and materials

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

Image read_texture(const tinygltf::Model& model, const tinygltf::Texture& texture) {
    Image image{1, 1, {glm::u8vec4(255)}};
    if (texture.source < 0) return image;
    const tinygltf::Image& source = item_at(model.images, texture.source, "images");
    if (source.image.empty()) return image;

    // tinygltf decodes to RGBA of 8 or 16 bits. Keep the high byte, which is the last.
    const auto step = static_cast<std::size_t>(source.bits / 8);
    image = {source.width, source.height, {}};
    for (std::size_t i = step - 1; i + 3 * step < source.image.size(); i += 4 * step) {
        image.texels.emplace_back(source.image[i], source.image[i + step],
                                  source.image[i + 2 * step], source.image[i + 3 * step]);
    }
    if (texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = item_at(model.samplers, texture.sampler, "samplers");
        image.wrap_u = wrap_of(sampler.wrapS);
        image.wrap_v = wrap_of(sampler.wrapT);
    }
    return image;
}

std::optional<std::size_t> image_of(const tinygltf::Model& model,
                                    const tinygltf::TextureInfo& use) {
    if (use.index < 0) return std::nullopt;
    item_at(model.textures, use.index, "textures");
    return static_cast<std::size_t>(use.index);
}

float number_or(const tinygltf::Value& value, float absent) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : absent;
}

Material read_material(const tinygltf::Model& model, const tinygltf::Material& source) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const tinygltf::Value strength =
        extension_member(source.extensions, emissive_strength_extension, "emissiveStrength");
    Material material;
    if (source.alphaMode == "MASK") material.surface = Surface::cutout;
    if (source.alphaMode == "BLEND") material.surface = Surface::glass;
    material.color = vector_or(pbr.baseColorFactor, glm::vec4(1.0f), "baseColorFactor");
    material.color_image = image_of(model, pbr.baseColorTexture);
    material.emission = vector_or(source.emissiveFactor, glm::vec3(0.0f), "emissiveFactor") *
                        number_or(strength, 1.0f);
    material.emission_image = image_of(model, source.emissiveTexture);
    material.roughness = static_cast<float>(pbr.roughnessFactor);
    material.alpha_cutoff = static_cast<float>(source.alphaCutoff);
    material.double_sided = source.doubleSided;
    // What glows is taken for a lamp's bulb or shade, unless a texture picks out parts of it.
    material.casts_shadows = material.emission == glm::vec3(0.0f) || material.emission_image;
    return material;
}

/// The name of the attribute that lays a texture on a surface. A transform may override it.
std::string coordinates_of(const tinygltf::TextureInfo& use) {
    const tinygltf::Value set =
        extension_member(use.extensions, texture_transform_extension, "texCoord");
    return "TEXCOORD_" + std::to_string(integer_or(set, use.texCoord));
}

void apply_texture_transform(const tinygltf::TextureInfo& use, Mesh& mesh) {
    const auto member = [&](const char* name) {
        return extension_member(use.extensions, texture_transform_extension, name);
    };
    const auto pair_or = [](const tinygltf::Value& pair, float absent) {
        if (pair.ArrayLen() != 2) return glm::vec2(absent);
        return glm::vec2(number_or(pair.Get(0), absent), number_or(pair.Get(1), absent));
    };
    const glm::vec2 offset = pair_or(member("offset"), 0.0f);
    const glm::vec2 scale = pair_or(member("scale"), 1.0f);
    const float angle = number_or(member("rotation"), 0.0f);
    for (Vertex& vertex : mesh.vertices)
        vertex.uv = offset + glm::rotate(vertex.uv * scale, -angle);
}

// ---- Geometry

/// Returns whether the primitive has the attribute. The first one read sets the vertex count.
template <class Vector>
bool read_attribute(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                    const std::string& name, Vector Vertex::*member, Mesh& mesh) {
    const auto attribute = primitive.attributes.find(name);
    if (attribute == primitive.attributes.end()) return false;
    const std::vector<glm::dvec4> values = read_accessor(model, attribute->second);
    if (mesh.vertices.empty()) mesh.vertices.resize(values.size());
    if (values.size() != mesh.vertices.size()) {
        throw std::runtime_error(name + " and POSITION have different counts");
    }
    for (std::size_t i = 0; i < values.size(); ++i) mesh.vertices[i].*member = Vector(values[i]);
    return true;
}

std::vector<std::uint32_t> read_indices(const tinygltf::Model& model, int accessor,
                                        std::size_t vertex_count) {
    std::vector<std::uint32_t> indices;
    if (accessor < 0) {
        indices.resize(vertex_count);
        std::iota(indices.begin(), indices.end(), 0U);
        return indices;
    }
    for (const glm::dvec4& index : read_accessor(model, accessor)) {
        if (index.x < 0.0 || index.x >= static_cast<double>(vertex_count)) {
            throw std::runtime_error(item_name("accessors", accessor) +
                                     ": an index is past the last vertex");
        }
        indices.push_back(static_cast<std::uint32_t>(index.x));
    }
    return indices;
}

std::vector<std::uint32_t> as_triangles(const std::vector<std::uint32_t>& corners, int mode) {
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLES && i % 3 == 0) {
            list.insert(list.end(), {corners[i], corners[i + 1], corners[i + 2]});
        } else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
        } else if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            list.insert(list.end(), {corners[i + 1], corners[i + 2], corners[0]});
        }
    }
    return list;
}

} // namespace

std::vector<Image> read_textures(const tinygltf::Model& model) {
    std::vector<Image> images;
    images.reserve(model.textures.size());
    for (const tinygltf::Texture& texture : model.textures) {
        images.push_back(read_texture(model, texture));
    }
    return images;
}

bool share_coordinates(const tinygltf::TextureInfo& one, const tinygltf::TextureInfo& other) {
    return coordinates_of(one) == coordinates_of(other) && one.extensions == other.extensions;
}

Part read_primitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    const tinygltf::Material source =
        primitive.material < 0 ? tinygltf::Material()
                               : item_at(model.materials, primitive.material, "materials");
    const tinygltf::TextureInfo& base_texture = source.pbrMetallicRoughness.baseColorTexture;
    const tinygltf::TextureInfo& texture =
        base_texture.index < 0 ? source.emissiveTexture : base_texture;

    Part part{read_material(model, source), {}};
    Mesh& mesh = part.mesh;
    if (!read_attribute(model, primitive, "POSITION", &Vertex::position, mesh)) return part;
    const bool has_normals = read_attribute(model, primitive, "NORMAL", &Vertex::normal, mesh);
    read_attribute(model, primitive, "COLOR_0", &Vertex::color, mesh);
    read_attribute(model, primitive, coordinates_of(texture), &Vertex::uv, mesh);
    apply_texture_transform(texture, mesh);
    mesh.indices =
        as_triangles(read_indices(model, primitive.indices, mesh.vertices.size()), primitive.mode);
    if (!has_normals) mesh = faceted(mesh);
    return part;
}

} // namespace studio::gltf
