#include "gltf/accessors.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace studio::gltf {
namespace {

/// Where an array lies in a buffer view.
struct Layout {
    int view;
    std::size_t offset;
    std::size_t count;
    int component_type;
    int components;
    bool normalized;
};

template <class Stored>
double decode(const unsigned char* bytes, bool normalized) {
    Stored stored;
    std::memcpy(&stored, bytes, sizeof stored);
    const auto value = static_cast<double>(stored);
    return normalized ? std::max(value / std::numeric_limits<Stored>::max(), -1.0) : value;
}

double read_component(const unsigned char* bytes, const Layout& layout) {
    switch (layout.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return decode<std::int8_t>(bytes, layout.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return decode<std::uint8_t>(bytes, layout.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return decode<std::int16_t>(bytes, layout.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return decode<std::uint16_t>(bytes, layout.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return decode<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return decode<float>(bytes, false);
    default: throw std::runtime_error("its componentType is not one of glTF's");
    }
}

/// Checks that `size` bytes from `offset` lie within `available`, by a test that cannot overflow.
void check_fits(std::size_t offset, std::size_t size, std::size_t available) {
    if (offset > available || size > available - offset)
        throw std::runtime_error("it reaches past the end of its data");
}

std::vector<glm::dvec4> read_array(const tinygltf::Model& model, const Layout& layout) {
    if (layout.count > max_vertices) throw std::runtime_error("its count is too large");
    std::vector<glm::dvec4> elements(layout.count, {0.0, 0.0, 0.0, 1.0});
    if (layout.view < 0 || layout.count == 0) return elements;

    const tinygltf::BufferView& view = item_at(model.bufferViews, layout.view, "bufferViews");
    const unsigned char* data = data_of(model, view);
    const auto component_size = static_cast<std::size_t>(std::max(
        tinygltf::GetComponentSizeInBytes(static_cast<unsigned>(layout.component_type)), 1));
    const std::size_t element_size = component_size * static_cast<std::size_t>(layout.components);
    const std::size_t stride = view.byteStride == 0 ? element_size : view.byteStride;
    check_fits(layout.offset, (layout.count - 1) * stride + element_size, view.byteLength);

    for (std::size_t i = 0; i < layout.count; ++i) {
        const unsigned char* bytes = data + layout.offset + i * stride;
        for (int component = 0; component < layout.components; ++component) {
            elements[i][component] = read_component(bytes, layout);
            if (!std::isfinite(elements[i][component])) {
                throw std::runtime_error("it holds a number that is not finite");
            }
            bytes += component_size;
        }
    }
    return elements;
}

void apply_sparse(const tinygltf::Model& model, const tinygltf::Accessor& accessor, Layout layout,
                  std::vector<glm::dvec4>& elements) {
    const auto& sparse = accessor.sparse;
    layout.view = sparse.values.bufferView;
    layout.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    layout.count = static_cast<std::size_t>(sparse.count);
    const std::vector<glm::dvec4> values = read_array(model, layout);
    const std::vector<glm::dvec4> places = read_array(
        model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                layout.count, sparse.indices.componentType, 1, false});
    for (std::size_t i = 0; i < layout.count; ++i) {
        if (places[i].x < 0.0 || places[i].x >= static_cast<double>(elements.size())) {
            throw std::runtime_error("a sparse index is past its count");
        }
        elements[static_cast<std::size_t>(places[i].x)] = values[i];
    }
}

} // namespace

tinygltf::Value extension_member(const tinygltf::ExtensionMap& extensions, const char* extension,
                                 const char* member) {
    const auto found = extensions.find(extension);
    if (found == extensions.end() || !found->second.Has(member)) return {};
    return found->second.Get(member);
}

const unsigned char* data_of(const tinygltf::Model& model, const tinygltf::BufferView& view) {
    const std::vector<unsigned char>& buffer = item_at(model.buffers, view.buffer, "buffers").data;
    check_fits(view.byteOffset, view.byteLength, buffer.size());
    return buffer.data() + view.byteOffset;
}

std::vector<glm::dvec4> read_accessor(const tinygltf::Model& model, int index) {
    const tinygltf::Accessor& accessor = item_at(model.accessors, index, "accessors");
    return naming_faults("accessors", index, [&] {
        const int components =
            tinygltf::GetNumComponentsInType(static_cast<unsigned>(accessor.type));
        if (components < 1 || components > 4) throw std::runtime_error("it is not a vector");
        const Layout layout{accessor.bufferView,    accessor.byteOffset, accessor.count,
                            accessor.componentType, components,          accessor.normalized};
        std::vector<glm::dvec4> elements = read_array(model, layout);
        if (accessor.sparse.isSparse) apply_sparse(model, accessor, layout, elements);
        return elements;
    });
}

} // namespace studio::gltf
