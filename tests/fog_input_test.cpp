// Bad shadow maps, mists and fog settings; and what frames with fog ask of GL and leave behind.
#include "support/allocations.hpp"
#include "support/fog_checks.hpp"
#include "support/gl_state.hpp"
#include "support/hazards.hpp"
#include "support/hostile_state.hpp"
#include "support/solids.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

/// A small shot with one of everything: a spot's map, a cube, the sun's map, mist, air and noise.
struct Everything {
    Everything() {
        shot.size = {70, 50};
        shot.surface = solids.surface();
        shot.spheres = {{{1.0f, 0.0f, -4.0f}, 1.0f}};
        shot.lights = {
            {{-1.0f, 2.0f, -4.0f}, 8.0f, Vec3(1.0f), 30.0f, {0.3f, -1.0f, 0.0f}, 0.3f, 0.7f},
            {{1.5f, 0.5f, -5.0f}, 4.0f, Vec3(1.0f), 10.0f}};
        shot.settings.sun = Sun{{0.3f, -1.0f, 0.2f}};
        shot.settings.air.density = 0.02f;
        shot.settings.air.noise = 0.5f;
        shot.settings.air.distance = 20.0f;
        shot.mists = {{box_between({-2.0, -2.0, -7.0}, {2.0, 2.0, -3.0})}};
        MapForm form;
        form.side = 32;
        shot.shadow_maps = {maps.of_lamp(shot.lights[0], 0, form)[0],
                            {},
                            maps.of_sun(*shot.settings.sun, {0.0, 0.0, -5.0}, 8.0, form)};
        form.target = GL_TEXTURE_CUBE_MAP;
        shot.shadow_maps[1] = maps.of_lamp(shot.lights[1], 1, form)[0];
    }

    Solids solids = Solids()
                        .add({-60.0, -3.0, -60.0}, {60.0, -1.5, 60.0})
                        .add({-0.6, 0.0, -4.4}, {0.0, 0.4, -3.6});
    MapMaker maps{solids};
    Shot shot = foggy_shot();
};

void check_same(const Image& picture, const Image& expected) {
    CHECK(expected.total().r > 0.0);
    CHECK((picture - expected).peak() <= 1e-5f * expected.peak());
}

} // namespace

TEST_SUITE_BEGIN("fog input");

TEST_CASE_FIXTURE(Everything,
                  "a bad shadow map is named with its field, and the last good set stays") {
    const ScopedScene scene(shot);
    const Image good = render_pictures(shot, BackEnd::compute).after;
    const auto check_refused = [&](std::size_t index, const char* words, const auto& spoil) {
        std::vector<ShadowMap> bad = shot.shadow_maps;
        spoil(bad[index]);
        const Result result = use_shadow_maps(host().fog(), bad.data(), bad.size());
        check_error(result, Code::invalid_shadow_map, "map " + std::to_string(index));
        check_error(result, Code::invalid_shadow_map, words);
    };
    const example::GlObject volume = example::create_texture(GL_TEXTURE_3D);
    const example::GlObject integers = example::create_texture_2d(GL_R32UI, 8, 8);
    const example::GlObject empty = example::create_texture(GL_TEXTURE_2D);
    const GLuint deleted = example::create_texture_2d(GL_R32F, 8, 8);
    for (const GLuint texture : {0U, deleted, GLuint{volume}, GLuint{integers}, GLuint{empty}})
        check_refused(0, "::texture", [&](ShadowMap& map) { map.texture = texture; });
    check_refused(1, "::light", [](ShadowMap& map) { map.light = 2; });
    check_refused(1, "::layer", [](ShadowMap& map) { map.layer = 1; });
    check_refused(0, "::viewport", [](ShadowMap& map) { map.viewport = {16, 0, 17, 8}; });
    check_refused(0, "::radial_range", [](ShadowMap& map) { map.radial_range = NAN; });
    check_refused(2, "::radial_range", [](ShadowMap& map) { map.radial_range = 5.0f; });
    check_refused(1, "cube", [](ShadowMap& map) { map.light = sun_light; });
    for (const std::size_t index : {0U, 1U, 2U}) {
        check_refused(index, "unset",
                      [](ShadowMap& map) { map.view_projection = glm::mat4(0.0f); });
        check_refused(index, "finite",
                      [](ShadowMap& map) { map.view_projection[1][1] = INFINITY; });
        check_refused(index, "transposed", [](ShadowMap& map) {
            map.view_projection = glm::transpose(map.view_projection);
        });
    }
    check_refused(0, "look from", [](ShadowMap& map) { map.light = 1; });
    check_refused(0, "orthographic", [](ShadowMap& map) { map.light = sun_light; });
    check_refused(1, "no view", [&](ShadowMap& map) {
        map.view_projection = shot.shadow_maps[0].view_projection;
    });
    check_error(use_shadow_maps(host().fog(), nullptr, 1), Code::invalid_argument, "null");
    check_error(use_shadow_maps(host().fog(), shot.shadow_maps.data(), max_shadow_maps + 1),
                Code::limit_exceeded, "shadow maps");
    check_same(render_pictures(shot, BackEnd::compute).after, good);
}

TEST_CASE_FIXTURE(Everything, "a frame refuses maps that have gone stale, and draws nothing") {
    const ScopedScene scene(shot);
    Canvas canvas(shot);
    const Image before = canvas.read();
    std::string words;
    SUBCASE("a deleted texture") {
        maps = MapMaker(solids);
        words = "deleted";
    }
    SUBCASE("a light that has moved") {
        shot.lights[0].position.x += 1.0f;
        upload(host().fog(), shot);
        words = "map 0";
    }
    SUBCASE("a sun that points the other way") {
        canvas.frame.sun = Sun{{-0.3f, 1.0f, -0.2f}};
        words = "map 2";
    }
    check_error(render_fog_spheres(host().fog(), canvas.frame), Code::invalid_shadow_map, words);
    CHECK(identical(canvas.read(), before));
}

TEST_CASE_FIXTURE(Everything, "the maps of a sun that has set take no memory") {
    shot.settings = {};
    shot.mists.clear();
    const auto bytes_with = [&](const std::vector<ShadowMap>& given) {
        shot.shadow_maps = given;
        ScopedContext fog;
        const ScopedScene scene(shot, fog);
        render_pictures(shot, BackEnd::compute, fog);
        return gpu_memory_bytes(fog);
    };
    const std::size_t with_maps = bytes_with({shot.shadow_maps.back()});
    CHECK(with_maps == bytes_with({}));
}

TEST_CASE_FIXTURE(Everything, "maps whose light has gone shadow nothing") {
    const ScopedScene scene(shot);
    shot.lights.clear();
    shot.settings.sun.reset();
    upload(host().fog(), shot);
    const Image with_maps = render_pictures(shot, BackEnd::compute).after;
    check_ok(use_shadow_maps(host().fog(), nullptr, 0));
    check_same(with_maps, render_pictures(shot, BackEnd::compute).after);
}

TEST_CASE_FIXTURE(Everything, "a bad mist or bad bounds are reported by index, and the rest draw") {
    const ScopedScene scene(shot);
    const Image good = render_pictures(shot, BackEnd::compute).after;
    const glm::mat4 placed = glm::translate(glm::mat4(1.0f), {0.0f, 0.0f, -3.0f});
    const std::vector<glm::mat4> bad_transforms{glm::mat4(0.0f), glm::transpose(placed),
                                                placed * NAN,
                                                glm::scale(placed, {1.0f, 0.0f, 1.0f})};
    std::vector<Mist> bad(bad_transforms.size(), Mist{placed});
    for (std::size_t i = 0; i < bad.size(); ++i) bad[i].transform = bad_transforms[i];
    bad.emplace_back(Mist{placed}).density = INFINITY;
    bad.emplace_back(Mist{placed}).fade = 1.5f;
    bad.emplace_back(Mist{placed}).noise = -0.1f;
    bad.emplace_back(Mist{placed}).albedo = -1.0f;
    bad.emplace_back(Mist{placed}).color.y = NAN;
    for (const Mist& mist : bad) {
        const std::array<Mist, 2> mists{shot.mists[0], mist};
        check_error(upload_mist(host().fog(), mists.data(), mists.size()), Code::invalid_mist,
                    "Mist 1");
        check_same(render_pictures(shot, BackEnd::compute).after, good);
    }
    for (const glm::mat4& bounds : bad_transforms) {
        std::vector<Light> lights = shot.lights;
        lights.emplace_back(lights[1]).bounds = bounds;
        check_error(upload_lights(host().fog(), lights.data(), lights.size()), Code::invalid_light,
                    "Light 2");
    }
    check_error(upload_mist(host().fog(), shot.mists.data(), max_mists + 1), Code::limit_exceeded,
                "mists");
    check_same(render_pictures(shot, BackEnd::compute).after, good);
}

TEST_CASE_FIXTURE(Everything, "a fog setting out of range is named") {
    const Canvas canvas(shot);
    const auto check_refused = [&](const char* field, const auto& spoil) {
        Frame frame = canvas.frame;
        spoil(frame);
        check_error(render_fog_spheres(host().fog(), frame), Code::invalid_argument, field);
    };
    check_refused("air.density", [](Frame& frame) { frame.air.density = -1.0f; });
    check_refused("air.falloff", [](Frame& frame) { frame.air.falloff = NAN; });
    check_refused("air.up", [](Frame& frame) { frame.air.up = Vec3(0.0f); });
    check_refused("air.color", [](Frame& frame) { frame.air.color.x = INFINITY; });
    check_refused("air.noise", [](Frame& frame) { frame.air.noise = 2.0f; });
    check_refused("air.distance", [](Frame& frame) { frame.air.distance = -1.0f; });
    check_refused("sun.direction", [](Frame& frame) { frame.sun = Sun{Vec3(0.0f)}; });
    check_refused("noise.size", [](Frame& frame) { frame.noise.size = 0.0f; });
    check_refused("noise.texture", [&](Frame& frame) { frame.noise.texture = canvas.color; });
}

TEST_CASE("an upload does not reach back into frames that are still queued") {
    Shot shot = courtyard();
    shot.spheres.resize(20, shot.spheres[0]); // too many to travel as uniforms
    Shot dark = shot;
    for (Sphere& sphere : dark.spheres) sphere.intensity = 0.0f;
    for (Light& light : dark.lights) light.intensity = 0.0f;
    for (const BackEnd back_end : back_ends) {
        const Canvas canvas(shot, back_end);
        for (int frame = 0; frame < 4; ++frame) {
            const Image before = canvas.read();
            upload(host().fog(), shot);
            check_ok(render_fog_spheres(host().fog(), canvas.frame));
            upload(host().fog(), dark);
            check_fog(shot, before, canvas.read());
        }
    }
}

TEST_CASE("fog under hostile state is the same, and puts that state back") {
    for (const bool compatibility : {false, true}) {
        example::ContextOptions options;
        options.compatibility_profile = compatibility;
        const Host engine(options);
        const Everything all;
        const ScopedScene scene(all.shot);
        const GLuint map = all.shot.shadow_maps[0].texture;
        for_each_seed(4, [&](Random& random) {
            const BackEnd back_end = random.pick({BackEnd::raster, BackEnd::compute});
            glTextureParameteri(map, GL_TEXTURE_SWIZZLE_R, GL_RED);
            const Image calm = render_pictures(all.shot, back_end).after;
            glTextureParameteri(map, GL_TEXTURE_SWIZZLE_R, GL_ONE);
            const Canvas canvas(all.shot, back_end);
            {
                const HostileState hostile(random);
                const GlState state = snapshot_gl_state();
                const ScopedScene again(all.shot);
                check_ok(render_fog_spheres(host().fog(), canvas.frame));
                CHECK(differences(state, snapshot_gl_state()) == "");
            }
            check_same(canvas.read(), calm);
            check_ok(upload_mist(host().fog(), all.shot.mists.data(), 1));
            check_ok(use_shadow_maps(host().fog(), all.shot.shadow_maps.data(), 3));
        });
    }
}

TEST_CASE_FIXTURE(Everything, "a steady frame with fog allocates nothing, and orders its passes") {
    GlSpy spy;
    ScopedContext fog(GlSpy::load, {});
    for (const BackEnd back_end : back_ends) {
        Canvas canvas(shot, back_end);
        const auto whole_frame = [&](Context& context) {
            canvas.frame.view = glm::rotate(canvas.frame.view, 0.2f, {0.0f, 1.0f, 0.0f});
            return upload_lights(context, shot.lights.data(), shot.lights.size()) &&
                   upload_mist(context, shot.mists.data(), shot.mists.size()) &&
                   use_shadow_maps(context, shot.shadow_maps.data(), shot.shadow_maps.size()) &&
                   render_fog_spheres(context, canvas.frame);
        };
        const ScopedScene scene(shot);
        CHECK(whole_frame(host().fog()));
        const long before = allocations_made();
        const bool succeeded = whole_frame(host().fog());
        const long made = allocations_made() - before;
        CHECK(succeeded);
        CHECK(made == 0);

        const HazardTracker tracker(spy);
        CHECK(whole_frame(fog));
        spy.calls.clear();
        CHECK(whole_frame(fog));
        CHECK(tracker.writes_seen() > 0);
        CHECK(spy.names(
                  {"glFinish", "glMap", "glGetError", "glCreate", "glBufferData", "glLink"}) == "");
    }
}

TEST_CASE_FIXTURE(Everything,
                  "each of two views in a frame has its own shafts, in one stage or two") {
    const ScopedScene scene(shot);
    const Image first = render_pictures(shot, BackEnd::raster).after;
    Shot other = shot;
    other.size = {150, 40};
    other.view = glm::translate(glm::dmat4(1.0), {2.0, 0.0, 1.0});
    render_pictures(other, BackEnd::compute);

    const Canvas canvas(shot);
    check_ok(build_buckets(host().fog(), canvas.frame));
    check_ok(draw_tiles(host().fog()));
    check_same(canvas.read(), first);
}

TEST_SUITE_END;

} // namespace fog_test
