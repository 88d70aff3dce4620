#include "gltf/transforms.hpp"

#include "gltf/accessors.hpp"
#include "gltf/extensions.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/transform.hpp>

namespace studio::gltf {
namespace {

glm::mat4 translation(glm::vec4 offset) { return glm::translate(glm::vec3(offset)); }
glm::mat4 scaling(glm::vec4 factors) { return glm::scale(glm::vec3(factors)); }
glm::mat4 rotation(glm::vec4 xyzw) {
    return glm::mat4_cast(glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z)));
}

} // namespace

glm::mat4 local_transform(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        if (node.matrix.size() != 16) throw std::runtime_error("matrix must have 16 numbers");
        return {glm::make_mat4(node.matrix.data())};
    }
    return glm::translate(vector_or(node.translation, glm::vec3(0.0f), "translation")) *
           rotation(vector_or(node.rotation, glm::vec4(0, 0, 0, 1), "rotation")) *
           glm::scale(vector_or(node.scale, glm::vec3(1.0f), "scale"));
}

std::vector<glm::mat4> instance_transforms(const tinygltf::Model& model,
                                           const tinygltf::Node& node) {
    const tinygltf::Value attributes =
        extension_member(node.extensions, instancing_extension, "attributes");
    std::vector<glm::mat4> instances;
    for (const auto& [name, matrix_of] :
         {std::pair("TRANSLATION", &translation), {"ROTATION", &rotation}, {"SCALE", &scaling}}) {
        if (!attributes.Has(name)) continue;
        const auto values = read_accessor(model, integer_or(attributes.Get(name), -1));
        if (instances.empty()) instances.resize(values.size(), glm::mat4(1.0f));
        if (values.size() != instances.size())
            throw std::runtime_error("its instances' attributes have different counts");
        for (std::size_t i = 0; i < values.size(); ++i) instances[i] *= matrix_of(values[i]);
    }
    if (instances.empty()) instances.emplace_back(1.0f);
    return instances;
}

} // namespace studio::gltf
