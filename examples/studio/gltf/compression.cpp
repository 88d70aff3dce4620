#include "gltf/compression.hpp"

#include "gltf/accessors.hpp"
#include "gltf/extensions.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <cstdint>
#include <cstring>

namespace studio::gltf {
namespace {

using Bytes = std::vector<unsigned char>;

/// Adds a buffer to the model, and makes `view` show all of it.
void store(tinygltf::Model& model, tinygltf::BufferView& view, Bytes bytes) {
    view.buffer = static_cast<int>(model.buffers.size());
    view.byteOffset = 0;
    view.byteLength = bytes.size();
    model.buffers.emplace_back().data = std::move(bytes);
}

// ---- meshoptimizer

struct MeshoptStream {
    tinygltf::BufferView source;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string mode;
    std::string filter;
};

MeshoptStream stream_of(const tinygltf::BufferView& view) {
    const auto size = [&](const char* name) {
        const tinygltf::Value value = extension_member(view.extensions, meshopt_extension, name);
        return static_cast<std::size_t>(std::max(integer_or(value, 0), 0));
    };
    const auto word = [&](const char* name) {
        return extension_member(view.extensions, meshopt_extension, name).Get<std::string>();
    };
    MeshoptStream stream{{}, size("count"), size("byteStride"), word("mode"), word("filter")};
    stream.source.buffer = static_cast<int>(size("buffer"));
    stream.source.byteOffset = size("byteOffset");
    stream.source.byteLength = size("byteLength");
    return stream;
}

/// meshoptimizer only asserts these rules of the extension's.
bool is_well_formed(const MeshoptStream& stream) {
    const std::size_t stride = stream.stride;
    const bool is_unfiltered = stream.filter.empty() || stream.filter == "NONE";
    if (stream.mode == "INDICES" || (stream.mode == "TRIANGLES" && stream.count % 3 == 0))
        return is_unfiltered && (stride == 2 || stride == 4);
    if (stream.mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256) return false;
    if (stream.filter == "OCTAHEDRAL") return stride <= 8;
    if (stream.filter == "QUATERNION") return stride == 8;
    return is_unfiltered || stream.filter == "EXPONENTIAL";
}

void decode_meshopt(tinygltf::Model& model, tinygltf::BufferView& view) {
    const MeshoptStream stream = stream_of(view);
    const std::size_t count = stream.count;
    const std::size_t stride = stream.stride;
    if (!is_well_formed(stream) || count > max_vertices || count * stride != view.byteLength)
        throw std::runtime_error("its meshopt mode, filter, count and byteStride do not agree");

    auto decode = meshopt_decodeVertexBuffer;
    if (stream.mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (stream.mode == "INDICES") decode = meshopt_decodeIndexSequence;
    Bytes bytes(view.byteLength);
    const unsigned char* source = data_of(model, stream.source);
    if (decode(bytes.data(), count, stride, source, stream.source.byteLength) != 0)
        throw std::runtime_error("its meshopt data is damaged");
    if (stream.filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (stream.filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (stream.filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
    store(model, view, std::move(bytes));
}

// ---- Draco

/// Adds an accessor of `count` elements that are packed in `bytes`, and returns its index.
int add_accessor(tinygltf::Model& model, tinygltf::Accessor accessor, std::size_t count,
                 Bytes bytes) {
    accessor.bufferView = static_cast<int>(model.bufferViews.size());
    accessor.byteOffset = 0;
    accessor.count = count;
    store(model, model.bufferViews.emplace_back(), std::move(bytes));
    model.accessors.push_back(std::move(accessor));
    return static_cast<int>(model.accessors.size()) - 1;
}

int add_indices(tinygltf::Model& model, const draco::Mesh& mesh) {
    const std::uint32_t count = 3 * mesh.num_faces();
    Bytes bytes(count * sizeof(std::uint32_t));
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t index = mesh.face(draco::FaceIndex(i / 3))[i % 3].value();
        std::memcpy(&bytes[i * sizeof index], &index, sizeof index);
    }
    tinygltf::Accessor indices;
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    indices.type = TINYGLTF_TYPE_SCALAR;
    return add_accessor(model, indices, count, std::move(bytes));
}

Bytes values_of(const draco::Mesh& mesh, int attribute_id) {
    const auto* attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(attribute_id));
    if (attribute == nullptr) throw std::runtime_error("its Draco data lacks an attribute");
    const auto stride = static_cast<std::size_t>(attribute->byte_stride());
    Bytes bytes(stride * mesh.num_points());
    for (std::uint32_t i = 0; i < mesh.num_points(); ++i)
        attribute->GetMappedValue(draco::PointIndex(i), &bytes[i * stride]);
    return bytes;
}

void decode_draco(tinygltf::Model& model, tinygltf::Primitive& primitive) {
    const auto member = [&](const char* name) {
        return extension_member(primitive.extensions, draco_extension, name);
    };
    const tinygltf::BufferView& view =
        item_at(model.bufferViews, integer_or(member("bufferView"), -1), "bufferViews");
    draco::DecoderBuffer source;
    source.Init(reinterpret_cast<const char*>(data_of(model, view)), view.byteLength);
    draco::Mesh mesh;
    if (const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&source, &mesh);
        !status.ok()) {
        throw std::runtime_error("its Draco data is damaged: " + status.error_msg_string());
    }

    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = add_indices(model, mesh);
    const tinygltf::Value ids = member("attributes");
    for (auto& [name, accessor] : primitive.attributes) {
        if (!ids.Has(name)) continue;
        accessor = add_accessor(model, item_at(model.accessors, accessor, "accessors"),
                                mesh.num_points(), values_of(mesh, integer_or(ids.Get(name), -1)));
    }
}

} // namespace

void decompress(tinygltf::Model& model) {
    int index = 0;
    for (tinygltf::BufferView& view : model.bufferViews) {
        naming_faults("bufferViews", index++, [&] {
            if (view.extensions.count(meshopt_extension) != 0) decode_meshopt(model, view);
        });
    }
    index = 0;
    for (tinygltf::Mesh& mesh : model.meshes) {
        naming_faults("meshes", index++, [&] {
            for (tinygltf::Primitive& primitive : mesh.primitives)
                if (primitive.extensions.count(draco_extension) != 0)
                    decode_draco(model, primitive);
        });
    }
}

} // namespace studio::gltf
