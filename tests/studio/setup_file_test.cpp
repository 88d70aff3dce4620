#include "support.hpp"

#include "editor/document.hpp"
#include "setup/setup_json.hpp"

using namespace studio;

TEST_CASE("a version 1 set-up loads with its scene") {
    const Document document(fixture("version_1.json").string());
    const Setup& setup = document.setup();
    CHECK(fs::equivalent(setup.scene, fixture("yard.gltf")));
    CHECK(document.scene()->parts.size() == 3);
    CHECK(setup.camera.position == glm::vec3(0, 2, 9));
    CHECK(setup.camera.field_of_view == 50.0f);
    CHECK(setup.exposure == 0.005f);
    CHECK(setup.atmosphere.anisotropy == -0.25f);
    REQUIRE(setup.spheres.size() == 1);
    CHECK(setup.spheres[0].radius == 1.25f);
    CHECK(setup.spheres[0].color == glm::vec3(0.2f, 1.0f, 1.0f / 3.0f));
    REQUIRE(setup.lights.size() == 2);
    CHECK_FALSE(is_spot(setup.lights[0]));
    CHECK(setup.lights[1].direction == glm::vec3(0, -1, 0));
    CHECK(setup.lights[1].outer_cone_angle == 0.375f);
}

TEST_CASE("a version 1 set-up keeps every value, gains no fog, and is saved as version 2") {
    const Document document(fixture("version_1.json").string());
    const Json before = fixture_json("version_1.json").flatten();
    const Json after = Json::parse(to_json(document.setup()));
    for (const auto& value : before.items()) {
        if (value.key() == "/format_version" || value.key() == "/scene") continue;
        CHECK_MESSAGE(after.at(Json::json_pointer(value.key())) == value.value(), value.key());
    }
    CHECK(after["format_version"] == 2);
    CHECK(after["air"]["density"] == 0);
    CHECK(after["mists"].empty());
    CHECK_FALSE(after.contains("sun"));
    CHECK(after["lights"][1].at("name") == "spot");
    CHECK(document.notice().find("the air's density to 1e-05") != std::string::npos);
    CHECK_FALSE(document.has_unsaved_changes());
}

TEST_CASE("what is read is written back unchanged") {
    const std::string text = read_file(fixture("version_2.json"));
    CHECK(Json::parse(to_json(setup_from_json(text).setup)) == Json::parse(text));

    const std::string garden = to_json(Document("garden").setup());
    CHECK(to_json(setup_from_json(garden).setup) == garden);
}

TEST_CASE("a byte order mark and omitted fields are accepted") {
    const Setup setup =
        setup_from_json("\xEF\xBB\xBF"
                        R"({"format_version": 1, "scene": "garden", "spheres": [{"radius": 2}]})")
            .setup;
    REQUIRE(setup.spheres.size() == 1);
    CHECK(setup.spheres[0].radius == 2.0f);
    CHECK(setup.spheres[0].intensity == Sphere().intensity);
}

TEST_CASE("a bad set-up names the field at fault") {
    const std::vector<Damage> damages = {
        {"/format_version", "3", "format_version: 3 is newer than this studio"},
        {"/format_version", "0", "format_version: must be a whole number from 1 to 2"},
        {"/format_version", R"("1")", "format_version: must be a number"},
        {"", "[]", "format_version: missing"},
        {"/scene", "7", "scene: must be a string"},
        {"/sphere", "[]", "sphere: unknown field"},
        {"/exposure", "0", "exposure: must be above 0"},
        {"/camera/field_of_view", "180", "camera.field_of_view: must be from 1 to 150, not 180"},
        {"/atmosphere/anisotropy", "1", "atmosphere.anisotropy: must be from -0.9 to 0.9"},
        {"/spheres", "{}", "spheres: must be a list"},
        {"/spheres/1", "null", "spheres[1]: must be an object"},
        {"/spheres/0/radius", "-1", "spheres[0].radius: must be from 0"},
        {"/spheres/0/radius", "1e60", "spheres[0].radius: is too large"},
        {"/spheres/0/colour", "[1, 1, 1]", "spheres[0].colour: unknown field"},
        {"/spheres/0/position", "[1, 2]", "spheres[0].position: must be a list of 3"},
        {"/lights/1/color/2", R"("0,5")", "lights[1].color[2]: must be a number"},
        {"/lights/1/direction", "[0, 0, 0]", "lights[1].direction: must not be zero"},
        {"/lights/1/inner_cone_angle", "0.5", "lights[1].inner_cone_angle: must not exceed"},
        {"/lights/1/outer_cone_angle", "2", "lights[1].outer_cone_angle: must be in radians"},
        {"/lights/1/shadows", "1", "lights[1].shadows: must be true or false"},
        {"/lights/0/name", "7", "lights[0].name: must be a string"},
        {"/lights/0/bounds/size/1", "0", "lights[0].bounds.size: must be from"},
        {"/mists/0/shape", R"("cone")", "mists[0].shape: must be one of ellipsoid, box"},
        {"/mists/0/albedo", "2", "mists[0].albedo: must be from 0 to 1"},
        {"/sun/direction", "[0, 0, 0]", "sun.direction: must not be zero"},
        {"/air/density", "-1", "air.density: must be from 0"},
        {"/noise/size", "0", "noise.size: must be from"},
    };
    for (const Damage& damage : damages) {
        const Json bad = with(fixture_json("version_2.json"), damage.pointer, damage.value);
        check_fails_with(damage.error, [&] { setup_from_json(bad.dump()); });
    }
    check_fails_with("line 2", [] { setup_from_json("{\n\"format_version\": 1,"); });
}

TEST_CASE("a set-up and its scene can move together") {
    const ScratchFolder folder;
    fs::create_directories(folder.path("before/set-ups"));
    fs::copy_file(fixture("yard.gltf"), folder.path("before/yard.gltf"));
    Document(folder.path("before/yard.gltf")).save(folder.path("before/set-ups/fog.json"));
    fs::rename(folder.path("before"), folder.path("after"));
    CHECK(Document(folder.path("after/set-ups/fog.json")).scene()->parts.size() == 3);

    fs::remove(folder.path("after/yard.gltf"));
    check_fails_with("scene: ../yard.gltf",
                     [&] { return Document(folder.path("after/set-ups/fog.json")); });
}

TEST_CASE("writing replaces a file whole, through a link, and keeps its permissions") {
    const ScratchFolder folder;
    const std::string file = folder.write("fog.json", "old");
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, owner_only);
    fs::create_symlink(file, folder.path("link.json"));
    fs::create_hard_link(file, folder.path("as-it-was"));

    write_file_atomically(folder.path("link.json"), "new");
    CHECK(read_file(file) == "new");
    CHECK(read_file(folder.path("as-it-was")) == "old");
    CHECK(fs::status(file).permissions() == owner_only);
    CHECK(fs::is_symlink(folder.path("link.json")));
    CHECK(std::distance(fs::directory_iterator(folder.path("")), {}) == 3);
}
