#include "support.hpp"

#include "gltf/gltf_scene.hpp"

using namespace studio;

namespace {

Json yard() { return fixture_json("yard.gltf"); }

Scene load(const Json& gltf) {
    return gltf_scene(ScratchFolder().write("scene.gltf", gltf.dump()));
}

Bounds bounds_of(const Part& part) {
    Bounds bounds;
    bounds.include(part.mesh);
    return bounds;
}

/// Whether, by both its winding and its normals, every triangle faces away from the point.
bool faces_away_from(const Mesh& mesh, glm::vec3 point) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
        const glm::vec3 origin = corner(0).position;
        const glm::vec3 front =
            glm::cross(corner(1).position - origin, corner(2).position - origin);
        if (glm::dot(front, origin - point) <= 0 || glm::dot(front, corner(0).normal) <= 0)
            return false;
    }
    return true;
}

std::string as_glb(std::string json) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
        return std::string{char(value), char(value >> 8U), char(value >> 16U), char(value >> 24U)};
    };
    return "glTF" + word(2) + word(20 + json.size()) + word(json.size()) + "JSON" + json;
}

} // namespace

TEST_CASE("strided strips, indexed meshes and mirrored nodes come out in world space") {
    const Scene scene = load(yard());
    REQUIRE(scene.parts.size() == 3);
    const Part& floor = scene.parts[0];
    const Part& wall = scene.parts[1];
    const Part& post = scene.parts[2];

    CHECK(floor.mesh.indices.size() == 6);
    CHECK(faces_away_from(floor.mesh, {0, -1, 0}));
    for (const Vertex& vertex : floor.mesh.vertices) {
        CHECK(vertex.uv == glm::vec2(5 + vertex.position.x, 5 - vertex.position.z) / 2.0f);
    }
    CHECK(wall.mesh.indices.size() == 36);
    CHECK(is_near(bounds_of(wall).low, {-4, 0, -4.25f}));
    CHECK(faces_away_from(wall.mesh, {0, 1.5f, -4}));
    CHECK(is_near(bounds_of(post).high, {2.1f, 2.5f, 0.1f}));
}

TEST_CASE("base colours and textures are kept") {
    const Scene scene = load(yard());
    CHECK(scene.parts[1].material.color == glm::vec4(0.5f, 0.25f, 0.125f, 1.0f));
    const Image& image = scene.images.at(scene.parts[0].material.color_image.value());
    REQUIRE(image.texels.size() == 4);
    CHECK(image.texels[1] == glm::u8vec4(90, 90, 100, 255));
}

TEST_CASE("a missing texture is reported, and the scene still opens") {
    const Scene scene = load(with(yard(), "/images/0/uri", R"("gone.png")"));
    CHECK(scene.notice.find("gone.png") != std::string::npos);
    CHECK(scene.images.at(0).texels == std::vector{glm::u8vec4(255)});
}

TEST_CASE("sparse accessors replace the elements that they name") {
    // The first index of the cube is 4, and that vertex takes the floor's first corner.
    const Scene scene = load(with(yard(), "/accessors/2/sparse", R"({"count": 1,
        "indices": {"bufferView": 2, "componentType": 5121}, "values": {"bufferView": 0}})"));
    CHECK(is_near(bounds_of(scene.parts[1]).high, {40.0f, 3.0f, -1.5f}));
}

TEST_CASE("punctual lights become fog lights where their nodes put them") {
    const std::vector<Light> lights = load(yard()).initial_setup.lights;
    REQUIRE(lights.size() == 2);
    const Light& spot = lights[0];
    CHECK(is_near(spot.direction, {0, -1, 0}));
    CHECK(spot.range == 12.0f);
    CHECK(spot.inner_cone_angle == 0.25f);
    CHECK(spot.outer_cone_angle == 0.375f);
    const Light& lamp = lights[1];
    CHECK_FALSE(is_spot(lamp));
    CHECK(is_near(lamp.position, {2.5f, 2.25f, 0}));
    CHECK(lamp.color == glm::vec3(1.0f, 0.6f, 0.3f));
    CHECK(lamp.intensity == 1500.0f);
}

TEST_CASE("exposure makes up for the strength of the lights") {
    Json brighter = yard();
    for (Json& light : brighter["extensions"]["KHR_lights_punctual"]["lights"]) {
        light["intensity"] = 1000.0 * light["intensity"].get<double>();
    }
    const Setup usual = load(yard()).initial_setup;
    const Setup bright = load(brighter).initial_setup;
    CHECK(usual.exposure / bright.exposure == doctest::Approx(1000.0).epsilon(0.01));
    CHECK(usual.atmosphere.scattering / bright.atmosphere.scattering ==
          doctest::Approx(1.0).epsilon(0.01));
}

TEST_CASE("the file's camera is used, or else one that faces the scene") {
    const Scene scene = load(yard());
    const Camera& framing = scene.initial_setup.camera;
    CHECK(is_near(framing.position + framing.forward() * scene.focus_distance, {0, 2, 0}));

    Json filmed = with(yard(), "/cameras",
                       R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}])");
    const Camera own = load(with(filmed, "/nodes/3/camera", "0")).initial_setup.camera;
    CHECK(is_near(own.position, {2.5f, 2.25f, 0}));
    CHECK(is_near(own.forward(), {-1, 0, 0}));
    CHECK(own.field_of_view == doctest::Approx(glm::degrees(0.5)));
}

TEST_CASE("the camera starts inside a closed room") {
    const Scene room = load(with(yard(), "/nodes/4", R"({"mesh": 1, "scale": [10, 5, 10]})"));
    const glm::vec3 eye = room.initial_setup.camera.position;
    CHECK(eye == glm::clamp(eye, {-5, 0, -5}, {5, 5, 5}));
}

TEST_CASE("a .glb opens, and a cut-off one is refused") {
    const ScratchFolder folder;
    const std::string glb = as_glb(yard().dump());
    CHECK(gltf_scene(folder.write("YARD.GLB", glb)).parts.size() == 3);
    check_fails_with("not valid glTF",
                     [&] { gltf_scene(folder.write("cut.glb", glb.substr(0, 500))); });
}

TEST_CASE("a bad glTF file names what is at fault") {
    const std::vector<Damage> damages = {
        {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "KHR_draco_mesh_compression"},
        {"/asset/version", R"("1.0")", "export it as glTF 2"},
        {"/scene", "1", "scenes[1] is used but does not exist"},
        {"/scenes/0/nodes", "[]", "no triangles and no lights"},
        {"/nodes/2/children", "[1]", "nodes[1]: it has two parents"},
        {"/nodes/2/mesh", "9", "meshes[9] is used but does not exist"},
        {"/nodes/2/scale", "[1, 2]", "nodes[2]: scale must have 3 numbers"},
        {"/nodes/2/scale", "[1e38, 1, 1]", "nodes[2]: its mesh lies too far"},
        {"/accessors/0/count", "5", "accessors[0]: it reaches past the end"},
        {"/accessors/0/count", "4000000000", "accessors[0]: its count is too large"},
        {"/accessors/1/count", "3", "TEXCOORD_0 and POSITION have different counts"},
        {"/accessors/2/count", "7", "accessors[3]: an index is past the last vertex"},
        {"/accessors/2/byteOffset", "18446744073709551612",
         "accessors[2]: it reaches past the end"},
        {"/bufferViews/1/byteOffset", "200", "accessors[2]: it reaches past the end"},
        {"/materials/0/pbrMetallicRoughness/baseColorTexture/index", "4", "textures[4] is used"},
        {"/extensions/KHR_lights_punctual/lights/0/intensity", "-1", "lights[0].intensity"},
    };
    for (const Damage& damage : damages) {
        check_fails_with(damage.error, [&] { load(with(yard(), damage.pointer, damage.value)); });
    }
}
