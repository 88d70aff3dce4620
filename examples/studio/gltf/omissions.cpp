#include "gltf/omissions.hpp"

#include "gltf/accessors.hpp"
#include "gltf/extensions.hpp"
#include "gltf/surfaces.hpp"

namespace studio::gltf {

Omissions omissions_from(const tinygltf::Model& model) {
    Omissions omissions;
    const auto note = [&](bool present, const std::string& what) {
        if (present) omissions.insert(what);
    };
    note(!model.animations.empty(), "animation");
    note(!model.skins.empty(), "skinning");
    for (const auto* list : {&model.extensionsUsed, &model.extensionsRequired}) {
        for (const std::string& extension : *list) note(!is_read(extension), extension);
    }
    for (const tinygltf::Mesh& mesh : model.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            note(primitive.mode < TINYGLTF_MODE_TRIANGLES, "points and lines");
            note(!primitive.targets.empty(), "morph targets");
        }
    }
    for (const tinygltf::Material& material : model.materials) {
        const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        note(pbr.metallicFactor > 0.0, "metalness");
        note(pbr.metallicRoughnessTexture.index >= 0, "roughness maps");
        note(material.normalTexture.index >= 0, "normal maps");
        note(material.occlusionTexture.index >= 0, "occlusion maps");
        note(pbr.baseColorTexture.index >= 0 && material.emissiveTexture.index >= 0 &&
                 !share_coordinates(pbr.baseColorTexture, material.emissiveTexture),
             "the separate coordinates of emissive textures");
    }
    int index = 0;
    for (const tinygltf::Image& image : model.images) {
        const bool is_file = !image.uri.empty() && image.uri.rfind("data:", 0) != 0;
        note(image.image.empty(),
             "the unreadable image " + (is_file ? image.uri : item_name("images", index)));
        ++index;
    }
    return omissions;
}

} // namespace studio::gltf
