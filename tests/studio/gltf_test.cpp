#include "support.hpp"

#include "editor/document.hpp"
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

bool mentions(const Scene& scene, const char* words) {
    return scene.notice.find(words) != std::string::npos;
}

Json filmed_from(const char* node) {
    const Json gltf =
        with(yard(), "/cameras",
             R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}])");
    return with(with(gltf, "/nodes/-", node), "/scenes/0/nodes/-", "6");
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
    CHECK(spot.name == "spot");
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

    const Camera own = load(filmed_from(R"({"camera": 0, "translation": [2.5, 2.25, 0],
        "rotation": [0, 0.70710678, 0, 0.70710678]})"))
                           .initial_setup.camera;
    CHECK(is_near(own.position, {2.5f, 2.25f, 0}));
    CHECK(is_near(own.forward(), {-1, 0, 0}));
    CHECK(own.field_of_view == doctest::Approx(glm::degrees(0.5)));
}

TEST_CASE("the file's camera keeps its roll, even looking straight down") {
    const auto up_of = [](const char* node) {
        return glm::vec3(glm::inverse(load(filmed_from(node)).initial_setup.camera.view())[1]);
    };
    CHECK(
        is_near(up_of(R"({"camera": 0, "rotation": [0, 0, 0.70710678, 0.70710678]})"), {-1, 0, 0}));
    CHECK(up_of(R"({"camera": 0, "rotation": [-0.5, 0.5, 0.5, 0.5]})").x < -0.999f);
}

TEST_CASE("a directional light becomes the sun") {
    const Setup setup =
        load(with(yard(), "/extensions/KHR_lights_punctual/lights/1/type", R"("directional")"))
            .initial_setup;
    CHECK(is_near(setup.sun.value().direction, {0, -1, 0}));
    CHECK(setup.sun.value().intensity == 12000.0f);
}

TEST_CASE("Blender's default camera gives way to one that faces the scene") {
    const Scene scene =
        load(filmed_from(R"({"camera": 0, "translation": [7.3588915, 4.9583092, 6.9257908]})"));
    CHECK(scene.initial_setup.camera.position == load(yard()).initial_setup.camera.position);
    CHECK(mentions(scene, "Blender's default camera"));
}

TEST_CASE("every instance of a mesh is placed, inside its node's transform") {
    // The floor's four corners are the posts' offsets, which the node scales to 1.
    const Scene scene =
        load(with(yard(), "/nodes/2/extensions",
                  R"({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}})"));
    const Part& posts = scene.parts.at(2);
    CHECK(posts.mesh.indices.size() == 4 * 36);
    CHECK(is_near(bounds_of(posts).low, {0.9f, 0.0f, -1.1f}));
    CHECK(is_near(bounds_of(posts).high, {3.1f, 2.5f, 1.1f}));
}

TEST_CASE("a texture transform chooses the set of coordinates") {
    Json gltf =
        with(yard(), "/meshes/0/primitives/0/attributes", R"({"POSITION": 0, "TEXCOORD_1": 1})");
    gltf = with(gltf, "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions",
                R"({"KHR_texture_transform": {"texCoord": 1, "scale": [2, 2]}})");
    const Scene scene = load(gltf);
    for (const Vertex& vertex : scene.parts.at(0).mesh.vertices)
        CHECK(vertex.uv == glm::vec2(5 + vertex.position.x, 5 - vertex.position.z));
}

TEST_CASE("a light with no range reaches the whole scene, however dim it is") {
    const Json dim =
        with(yard(), "/extensions/KHR_lights_punctual/lights",
             R"([{"type": "point", "intensity": 0.001}, {"type": "point", "intensity": 0.001}])");
    CHECK(reach_of(load(dim).initial_setup.lights.at(0)) > 30.0f);
}

TEST_CASE("the file's other scenes are named, and open by their number") {
    const ScratchFolder folder;
    const Json gltf = with(yard(), "/scenes", R"([{"nodes": [0]}, {"name": "Lit", "nodes": [1]}])");
    const std::string file = folder.write("take #2.gltf", gltf.dump());
    const Scene unlit = gltf_scene(file);
    CHECK(mentions(unlit, "take #2.gltf#1 (Lit)"));
    CHECK_FALSE(mentions(unlit, "The file has no lights"));
    REQUIRE(unlit.siblings.size() == 1);

    Document(unlit.siblings[0].source).save(folder.path("fog.json"));
    CHECK(Document(folder.path("fog.json")).scene()->initial_setup.lights.size() == 1);
    check_fails_with("scenes[2] is used but does not exist", [&] { gltf_scene(file + "#2"); });
}

TEST_CASE("what is left out of a file is named") {
    const std::vector<Damage> extras = {
        {"/extensionsRequired", R"(["KHR_materials_unlit"])", "KHR_materials_unlit"},
        {"/extensionsUsed/-", R"("EXT_lights_ies")", "EXT_lights_ies"},
        {"/meshes/0/primitives/0/mode", "1", "points and lines"},
        {"/materials/0/normalTexture", R"({"index": 0})", "normal maps"},
        {"/materials/0/emissiveTexture", R"({"index": 0, "texCoord": 1})", "emissive textures"},
        {"/images/0", R"({"bufferView": 1, "mimeType": "image/ktx2"})", "image images[0]"},
    };
    for (const Damage& extra : extras) {
        CAPTURE(extra.error);
        CHECK_FALSE(mentions(load(yard()), extra.error));
        CHECK(mentions(load(with(yard(), extra.pointer, extra.value)), extra.error));
    }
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
        {"/extensionsRequired", R"(["EXT_unheard_of"])", "requires the extension EXT_unheard_of"},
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
        {"/extensions/KHR_lights_punctual/lights/0/intensity", R"("9")",
         "lights[0].intensity: must be a number"},
        {"/extensions/KHR_lights_punctual/lights/1/range", "null", "lights[1].range: must be a"},
        {"/extensions/KHR_lights_punctual/lights/1/color", R"("red")", "lights[1].color: must be"},
        {"/nodes/2/extensions",
         R"({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "SCALE": 2}}})",
         "nodes[2]: its instances' attributes have different counts"},
    };
    for (const Damage& damage : damages) {
        check_fails_with(damage.error, [&] { load(with(yard(), damage.pointer, damage.value)); });
    }
}
