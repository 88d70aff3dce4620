// Compresses a square with each codec's own encoder, and opens the file.
#include "support.hpp"

#include "gltf/gltf_scene.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <array>

using namespace studio;

namespace {

constexpr std::array<glm::vec3, 4> corners = {{{0, 1, 0}, {0, 1, 3}, {2, 1, 3}, {2, 1, 0}}};
constexpr std::array<unsigned, 6> indices = {0, 1, 2, 0, 2, 3};

struct Packed {
    Json gltf = Json::parse(R"({"asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"},
                      {"componentType": 5125, "count": 6, "type": "SCALAR"}]})");
    std::string binary;

    [[nodiscard]] Scene load() const {
        return gltf_scene(ScratchFolder().write("square.glb", as_glb(gltf.dump(), binary)));
    }
};

Packed with_draco() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (unsigned face = 0; face < 2; ++face) {
        const auto corner = [&](unsigned i) { return &corners.at(indices.at(3 * face + i)); };
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), corner(0), corner(1),
                                          corner(2));
    }
    draco::EncoderBuffer encoded;
    REQUIRE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());

    Packed file;
    file.binary.assign(encoded.data(), encoded.size());
    file.gltf["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    file.gltf["buffers"][0] = {{"byteLength", encoded.size()}};
    file.gltf["bufferViews"][0] = {{"buffer", 0}, {"byteLength", encoded.size()}};
    file.gltf = with(file.gltf, "/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression",
                     R"({"bufferView": 0, "attributes": {"POSITION": 0}})");
    return file;
}

Packed with_meshopt() {
    Packed file;
    std::array<unsigned char, 1024> encoded{};
    const auto add_view = [&](std::size_t size, Json stream, std::size_t decoded_size) {
        const std::size_t index = file.gltf["bufferViews"].size();
        stream.update({{"buffer", 0}, {"byteOffset", file.binary.size()}, {"byteLength", size}});
        file.binary.append(encoded.begin(), encoded.begin() + size);
        file.gltf["accessors"][index]["bufferView"] = index;
        file.gltf["bufferViews"][index] = {{"buffer", 1},
                                           {"byteLength", decoded_size},
                                           {"extensions", {{"EXT_meshopt_compression", stream}}}};
    };
    // The exponential filter stores a whole number as itself, with an exponent of 0.
    const std::array<glm::uvec3, 4> filtered = {corners[0], corners[1], corners[2], corners[3]};
    add_view(meshopt_encodeVertexBuffer(encoded.data(), encoded.size(), filtered.data(), 4, 12),
             {{"mode", "ATTRIBUTES"}, {"filter", "EXPONENTIAL"}, {"count", 4}, {"byteStride", 12}},
             sizeof corners);
    add_view(meshopt_encodeIndexBuffer(encoded.data(), encoded.size(), indices.data(), 6),
             {{"mode", "TRIANGLES"}, {"count", 6}, {"byteStride", 4}}, sizeof indices);

    file.gltf["extensionsRequired"] = {"EXT_meshopt_compression"};
    file.gltf["buffers"][0] = {{"byteLength", file.binary.size()}};
    file.gltf = with(
        file.gltf, "/buffers/1",
        R"({"byteLength": 4096, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
    return file;
}

} // namespace

TEST_CASE("compressed geometry is decoded") {
    for (const Packed& file : {with_draco(), with_meshopt()}) {
        const Scene scene = file.load();
        CHECK(is_near(bounds_of(scene).low, corners[0]));
        CHECK(is_near(bounds_of(scene).high, corners[2]));
        glm::vec3 area(0.0f);
        for_each_triangle(
            scene, [&](glm::vec3, glm::vec3 a, glm::vec3 b) { area += glm::cross(a, b) / 2.0f; });
        CHECK(is_near(area, {0, 6, 0}));
    }
}

TEST_CASE("damaged compressed geometry is refused") {
    const auto check_refused = [](Packed file, const char* error) {
        file.binary[0] = 'x';
        check_fails_with(error, [&] { return file.load(); });
    };
    check_refused(with_draco(), "meshes[0]: its Draco data is damaged");
    Packed file = with_meshopt();
    check_refused(file, "bufferViews[0]: its meshopt data is damaged");
    file.gltf["bufferViews"][0]["extensions"]["EXT_meshopt_compression"]["filter"] = "QUATERNION";
    check_refused(file, "byteStride do not agree");
}
