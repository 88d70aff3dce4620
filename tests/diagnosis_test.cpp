// `diagnose` must name each mistake, name no other, and give a cure that works.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/gl_state.hpp"
#include "support/hostile_state.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

/// A lamp over a floor, with a strength that looks right.
struct Patient {
    Patient() {
        shot.size = {96, 64};
        shot.lens = perspective(60.0, 1.5);
        shot.background = glm::vec4(0.0f);
        shot.spheres.clear();
        shot.lights = {{{0.0f, 0.5f, -5.0f}, 4.0f, Vec3(1.0f), 40.0f}};
        shot.surface = wall({0.0, -1.0, 0.0}, {0.0, 1.0, 0.0});
    }
    ~Patient() {
        check_ok(use_shadow_maps(fog, nullptr, 0));
        check_ok(upload_mist(fog, nullptr, 0));
    }

    Diagnosis examine(const Frame& frame) {
        upload(fog, shot);
        check_ok(upload_mist(fog, mists.data(), mists.size()));
        check_ok(use_shadow_maps(fog, maps.data(), maps.size()));
        check_ok(render_fog_spheres(fog, frame));
        Diagnosis diagnosis;
        check_ok(diagnose(fog, diagnosis, white));
        return diagnosis;
    }

    /// Fails the test unless these are all the findings, and `word` is in the text.
    static Diagnosis expect(Diagnosis diagnosis, std::initializer_list<Finding> findings,
                            const std::string& word) {
        CAPTURE(diagnosis.text);
        std::uint32_t bits = 0;
        for (const Finding finding : findings) bits |= static_cast<std::uint32_t>(finding);
        CHECK(diagnosis.findings == bits);
        CHECK(diagnosis.text.find(word) != std::string::npos);
        return diagnosis;
    }

    Diagnosis expect(std::initializer_list<Finding> findings, const std::string& word) {
        return expect(examine(Canvas(shot).frame), findings, word);
    }

    Diagnosis expect_health() { return expect({}, "Nothing looks wrong"); }

    /// Gives the lamp a cube that holds one value, in place of any other map.
    void use_cube(float stored, float radial_range = 0.0f) {
        map_texture = example::create_texture(GL_TEXTURE_CUBE_MAP);
        glTextureStorage2D(map_texture, 1, GL_DEPTH_COMPONENT32F, 15, 15);
        glClearTexImage(map_texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &stored);
        maps = {{0, map_texture, 0, std::nullopt, face_lens, radial_range}};
    }

    [[nodiscard]] float depth_at(float distance) const {
        const glm::vec4 clip = face_lens * glm::vec4(0.0f, 0.0f, -distance, 1.0f);
        return 0.5f + 0.5f * clip.z / clip.w;
    }

    Context& fog = host().fog();
    Shot shot;
    std::vector<Mist> mists;
    std::vector<ShadowMap> maps;
    example::GlObject map_texture;
    glm::mat4 face_lens = glm::perspective(glm::radians(90.0f), 1.0f, 0.01f, 20.0f);
    float white = 1.0f;
};

/// The number that follows `words` in the text.
float number_after(const Diagnosis& diagnosis, const std::string& words) {
    return std::stof(diagnosis.text.substr(diagnosis.text.find(words) + words.size()));
}

} // namespace

TEST_SUITE_BEGIN("diagnosis");

TEST_CASE_FIXTURE(Patient, "the counts are those of the picture") {
    shot.viewport = Viewport{35, 7, 57, 50};
    shot.spheres = {{{1.0f, 1.0f, -4.0f}, 0.7f, Vec3(1.0f), 3.0f}};
    const Image added = render(shot, BackEnd::compute);
    const std::vector<float> depth = shot.depth();
    const Diagnosis diagnosis = expect_health();
    CHECK(diagnosis.spheres == 1);
    CHECK(diagnosis.lights == 1);
    CHECK(diagnosis.pixels == 57 * 50);
    CHECK(diagnosis.fog_pixels == added.lit_count());
    CHECK(diagnosis.surface_pixels == std::count_if(depth.begin(), depth.end(), [](float stored) {
              return stored > 0.0f && stored < 1.0f;
          }));
    CHECK(diagnosis.saturated_pixels > 0);
    CHECK(diagnosis.saturated_pixels ==
          std::count_if(added.texels.begin(), added.texels.end(),
                        [](const glm::vec4& texel) { return texel.r >= 1.0f; }));
}

TEST_CASE_FIXTURE(Patient, "every kind of depth and both back ends give the same diagnosis") {
    const Diagnosis plain = expect_health();
    const auto check_same = [&](const Frame& frame) {
        const Diagnosis diagnosis = expect(examine(frame), {}, "Nothing looks wrong");
        CHECK(diagnosis.surface_pixels == doctest::Approx(plain.surface_pixels).epsilon(0.05));
        CHECK(diagnosis.brightness == doctest::Approx(plain.brightness).epsilon(0.01));
    };
    check_same(Canvas(shot, BackEnd::compute).frame);
    shot.format = {GL_RGBA16F, GL_DEPTH24_STENCIL8, 4};
    shot.convention = reversed_zero_to_one;
    Canvas canvas(shot);
    check_same(canvas.frame);
    const example::GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
    check_same(canvas.frame);
}

TEST_CASE_FIXTURE(Patient,
                  "it leaves the target, the packing and the frame last built as they were") {
    const Canvas canvas(shot);
    const Image before = canvas.read();
    const Diagnosis expected = examine(canvas.frame);
    paint(shot);
    check_ok(build_buckets(fog, canvas.frame));

    const example::GlObject pack_buffer = example::create_buffer(64);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pack_buffer);
    glPixelStorei(GL_PACK_ROW_LENGTH, 7);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_TRUE);
    Diagnosis diagnosis;
    check_ok(diagnose(fog, diagnosis));
    CHECK(query(GL_PIXEL_PACK_BUFFER_BINDING) == pack_buffer);
    CHECK(query(GL_PACK_ROW_LENGTH) == 7);
    CHECK(diagnosis.brightness == doctest::Approx(expected.brightness));
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_FALSE);

    CHECK(identical(canvas.read(), before));
    check_ok(draw_tiles(fog));
    check_fog(shot, before, canvas.read());
}

TEST_CASE_FIXTURE(Patient, "a depth of another size is read as the frame reads it") {
    const Diagnosis plain = expect_health();
    const Canvas scene(shot);
    const example::RenderTarget half(scene.width / 2, scene.height / 2);
    half.bind();
    Frame frame = scene.frame;
    frame.depth_viewport = shot.area();
    const Diagnosis halved = expect(examine(frame), {}, "Nothing looks wrong");
    CHECK(4.0 * halved.surface_pixels == doctest::Approx(plain.surface_pixels).epsilon(0.1));
}

TEST_CASE("hostile state changes no diagnosis, and is put back") {
    for (const bool compatibility_profile : {false, true}) {
        example::ContextOptions options;
        options.compatibility_profile = compatibility_profile;
        const Host engine(options);
        Patient patient;
        Canvas canvas(patient.shot);
        const example::GlObject renderbuffer = canvas.use_depth_renderbuffer(patient.shot);
        const Diagnosis calm = patient.examine(canvas.frame);
        for_each_seed(5, [&](Random& random) {
            const HostileState hostile(random);
            const GlState state = snapshot_gl_state();
            const Diagnosis diagnosis = patient.examine(canvas.frame);
            CHECK(diagnosis.text == calm.text);
            CHECK(diagnosis.brightness == doctest::Approx(calm.brightness));
            CHECK(differences(state, snapshot_gl_state()) == "");
        });
    }
}

TEST_CASE_FIXTURE(Patient, "it needs a frame, and a white") {
    Diagnosis diagnosis;
    upload(fog, shot);
    check_error(diagnose(fog, diagnosis), Code::out_of_order, "render_fog_spheres");
    check_error(diagnose(fog, diagnosis, 0.0f), Code::invalid_argument, "white");
}

TEST_CASE_FIXTURE(Patient, "a stale scissor") {
    const Canvas canvas(shot);
    glEnable(GL_SCISSOR_TEST);
    glScissor(500, 500, 10, 10);
    expect(examine(canvas.frame), {Finding::no_pixels}, "scissor");
    glDisable(GL_SCISSOR_TEST);
}

TEST_CASE_FIXTURE(Patient, "nothing uploaded") {
    shot.lights.clear();
    expect({Finding::nothing_uploaded}, "upload_lights");
}

TEST_CASE_FIXTURE(Patient, "nothing in view") {
    shot.lights[0].position.z = 5.0f;
    expect({Finding::nothing_in_view}, "Frame::view");
}

TEST_CASE_FIXTURE(Patient, "all of it behind the depth, under either convention") {
    shot.surface = wall({0.0, 0.0, -0.5});
    expect({Finding::hidden_by_depth}, "behind");
    shot.convention = reversed_zero_to_one;
    expect({Finding::hidden_by_depth}, "behind");
}

TEST_CASE_FIXTURE(Patient, "a depth that was never drawn to") {
    const Canvas canvas(shot);
    for (const float cleared : {1.0f, 0.0f}) {
        glClearBufferfv(GL_DEPTH, 0, &cleared);
        const Diagnosis diagnosis = examine(canvas.frame);
        CHECK(diagnosis.has(Finding::depth_never_drawn));
        CHECK(diagnosis.has(Finding::hidden_by_depth) == (cleared == 0.0f));
        CHECK(diagnosis.text.find("depth_texture") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(Patient, "lights far from candela, and a scattering that shows them") {
    for (const GLenum format : {GLenum{GL_RGBA8}, GLenum{GL_RGBA16F}}) {
        for (const float intensity : {0.5f, 1e6f}) {
            CAPTURE(intensity);
            shot.format.color = format;
            shot.lights[0].intensity = intensity;
            shot.settings = {};
            const Finding finding = intensity < 1.0f ? Finding::too_faint : Finding::too_bright;
            const Diagnosis diagnosis = expect({finding}, "Set Frame::scattering to ");
            shot.settings.scattering = number_after(diagnosis, "scattering to ");
            CHECK(shot.settings.scattering / diagnosis.suggested_scattering ==
                  doctest::Approx(1.0).epsilon(0.05));
            expect_health();
            CHECK(render(shot, BackEnd::raster).peak() > 0.1f);
        }
    }
}

TEST_CASE_FIXTURE(Patient, "the exposure decides what is too bright") {
    shot.lights[0].intensity *= 1e4f;
    expect({Finding::too_bright}, "exposure");
    white = 1e4f;
    expect_health();
}

TEST_CASE_FIXTURE(Patient,
                  "faint spheres need intensity, because scattering does nothing to them") {
    shot.lights.clear();
    shot.spheres = {{{0.0f, 0.0f, -4.0f}, 1.0f, Vec3(1.0f), 0.002f}};
    const Diagnosis diagnosis = expect({Finding::too_faint}, "Set Frame::intensity to ");
    CHECK(diagnosis.suggested_scattering == 0.0f);
    shot.settings.intensity = number_after(diagnosis, "intensity to ");
    expect_health();
}

TEST_CASE_FIXTURE(Patient, "settings that turn the fog off") {
    shot.settings.scattering = 0.0f;
    CHECK(expect({Finding::too_faint}, "Frame::scattering is 0.").suggested_scattering > 0.0f);
    shot.settings = {};
    shot.settings.intensity = 0.0f;
    expect({Finding::too_faint}, "Frame::intensity is 0 ");
}

TEST_CASE_FIXTURE(Patient, "air that is too thin or too thick, and smoke that only dims") {
    shot.lights.clear();
    shot.settings.air.density = 1e-5f;
    expect({Finding::too_faint}, "density");
    shot.settings.air.density = 5.0f;
    expect({Finding::too_thick}, "density");

    shot.settings = {};
    mists.emplace_back().transform[3].z = -4.0f;
    mists[0].color = Vec3(0.0f);
    const Diagnosis smoke = expect_health();
    CHECK(smoke.brightness == 0.0f);
    CHECK(smoke.fog_pixels > 0);
}

TEST_CASE_FIXTURE(Patient, "a shadow map that is empty") {
    use_cube(1.0f);
    CHECK(expect({Finding::empty_shadow_map}, "Shadow map 0 is empty").lights_with_empty_maps == 1);

    // One texel of one face is enough.
    const float post = depth_at(2.0f);
    glClearTexSubImage(map_texture, 0, 14, 14, 5, 1, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &post);
    expect_health();

    use_cube(1.0f, 20.0f);
    expect({Finding::empty_shadow_map}, "empty");
}

TEST_CASE_FIXTURE(Patient, "an empty shadow map that the frame ignores") {
    const Canvas canvas(shot);
    SUBCASE("of a sun that it lacks") {
        const float far_depth = 1.0f;
        map_texture = example::create_texture_2d(GL_DEPTH_COMPONENT32F, 8, 8);
        glClearTexImage(map_texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &far_depth);
        maps = {{sun_light, map_texture, 0, std::nullopt, glm::ortho(-1.0f, 1.0f, -1.0f, 1.0f)}};
        expect(examine(canvas.frame), {}, "Nothing looks wrong");
    }
    SUBCASE("of a light that is gone") {
        shot.lights.push_back(shot.lights[0]);
        use_cube(1.0f);
        maps[0].light = 1;
        CHECK(examine(canvas.frame).has(Finding::empty_shadow_map));

        check_ok(upload_lights(fog, shot.lights.data(), 1));
        check_ok(render_fog_spheres(fog, canvas.frame));
        Diagnosis diagnosis;
        check_ok(diagnose(fog, diagnosis));
        expect(diagnosis, {}, "Nothing looks wrong");
    }
}

TEST_CASE_FIXTURE(Patient, "a shadow map that holds the lamp's own mesh") {
    const auto is_blocked = [&] {
        const Diagnosis diagnosis = examine(Canvas(shot).frame);
        CHECK(diagnosis.blocked_lights == diagnosis.has(Finding::blocked_light));
        return diagnosis.text.find("hides its whole light") != std::string::npos;
    };
    for (const float distance : {0.1f, 2.0f}) {
        CAPTURE(distance);
        use_cube(depth_at(distance));
        CHECK(is_blocked() == (distance < 1.0f));
        use_cube(distance / 20.0f, 20.0f);
        CHECK(is_blocked() == (distance < 1.0f));

        // A flat map, in its own part of an atlas that is otherwise empty.
        const float stored = depth_at(distance);
        const float clear = 1.0f;
        map_texture = example::create_texture_2d(GL_R32F, 16, 16);
        glClearTexImage(map_texture, 0, GL_RED, GL_FLOAT, &clear);
        glClearTexSubImage(map_texture, 0, 8, 4, 0, 8, 8, 1, GL_RED, GL_FLOAT, &stored);
        maps = {{0, map_texture, 0, Viewport{8, 4, 8, 8},
                 glm::translate(face_lens, -shot.lights[0].position)}};
        CHECK(is_blocked() == (distance < 1.0f));
    }
}

TEST_CASE_FIXTURE(Patient, "a sun whose map was cleared to near") {
    shot.lights.clear();
    shot.settings.sun = Sun{};
    shot.settings.air.distance = 10.0f;
    const float near_depth = 0.0f;
    map_texture = example::create_texture_2d(GL_DEPTH_COMPONENT32F, 8, 8);
    glClearTexImage(map_texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &near_depth);
    maps = {{sun_light, map_texture, 0, std::nullopt,
             glm::ortho(-50.0f, 50.0f, -50.0f, 50.0f, -50.0f, 50.0f) *
                 glm::lookAt(glm::vec3(0.0f), {0.0f, -1.0f, 0.0f}, {0.0f, 0.0f, 1.0f})}};
    const Canvas canvas(shot);
    expect(examine(canvas.frame), {Finding::blocked_light, Finding::hidden_by_shadows},
           "in shadow");

    // It took the shadows away to find that, and must have put them back.
    check_ok(draw_tiles(fog));
    CHECK(canvas.read().lit_count() == 0);
}

TEST_CASE_FIXTURE(Patient, "the estimated scattering is near the measured one") {
    const float lamp_throw = 1.5f;
    shot.lights[0].intensity = 0.9f * lamp_throw * lamp_throw;
    shot.settings.scattering = suggest_scattering(lamp_throw, 0.01f, 5.0f);
    const float ratio = shot.settings.scattering / expect_health().suggested_scattering;
    CHECK(ratio > 0.25f);
    CHECK(ratio < 4.0f);

    // Where everything is lit, the veil sets the limit instead.
    CHECK(suggest_scattering(lamp_throw, 2.0f, 50.0f) ==
          doctest::Approx(0.5f * suggest_scattering(lamp_throw, 1.0f, 50.0f)));
    CHECK(suggest_scattering(0.0f, 1.0f, 5.0f) == 0.0f);
}

TEST_SUITE_END();

} // namespace fog_test
