// What the library asks the driver, when it asks, and what it does with odd answers.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/gl_state.hpp"
#include "support/hostile_state.hpp"
#include "support/watched.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace fog_test {
namespace {

using example::GlObject;

bool is_query(const Call& call) { return call.is({"glGet", "glIs", "glCheck"}); }

/// Runs `call` twice, and checks the queries of the second, steady run.
void check_queries(GlSpy& spy, long most, const std::function<Result()>& call) {
    check_ok(call());
    spy.calls.clear();
    check_ok(call());
    const auto first_command = std::find_if_not(spy.calls.begin(), spy.calls.end(), is_query);
    CHECK(first_command - spy.calls.begin() <= most);
    spy.calls.erase(spy.calls.begin(), first_command);
    CHECK(spy.names({"glGet", "glIs", "glCheck"}) == "");
}

/// Gives the frame a sun with a shadow map, which is returned, and noisy air.
GlObject add_shadows_and_noise(Context& fog, Frame& frame) {
    GlObject texture = example::create_texture_2d(GL_DEPTH_COMPONENT24, 4, 4);
    glClearTexImage(texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    ShadowMap map{sun_light, texture, 0, std::nullopt,
                  glm::ortho(-2.0f, 2.0f, -2.0f, 2.0f, 0.0f, 9.0f)};
    check_ok(use_shadow_maps(fog, &map, 1));
    frame.sun = Sun{{0.0f, 0.0f, -1.0f}};
    frame.air.density = 0.02f;
    frame.air.noise = 0.5f;
    return texture;
}

} // namespace

TEST_SUITE_BEGIN("queries");

TEST_CASE("the spy sees every function that the library needs") {
    const Context curious([](const char* name) {
        const std::string function = name;
        CAPTURE(function);
        if (function != "glMaxShaderCompilerThreadsKHR")
            CHECK((GlSpy::load(name) != example::HeadlessContext::get_proc_address(name)));
        return GlSpy::load(name);
    });
}

TEST_CASE_FIXTURE(Watched, "no query follows a command within a steady call") {
    const Shot shot = courtyard();
    const Mist mist;
    check_queries(spy, 4, [&] { return upload_mist(fog, &mist, 1); });
    check_ok(upload_mist(fog, nullptr, 0));
    check_queries(spy, 4, [&] { return upload_spheres(fog, shot.spheres.data(), 5); });
    check_queries(spy, 4, [&] { return upload_lights(fog, shot.lights.data(), 2); });
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Canvas canvas(shot, back_end);
        const auto frame = [&] { return render_fog_spheres(fog, canvas.frame); };
        check_queries(spy, back_end == BackEnd::raster ? 90 : 55, frame);
        check_queries(spy, 50, [&] { return build_buckets(fog, canvas.frame); });
        check_queries(spy, 85, [&] { return draw_tiles(fog); });
        check_queries(spy, 10, [&] { return bind_transparency(fog, {}); });

        const GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
        const GlObject map = add_shadows_and_noise(fog, canvas.frame);
        canvas.frame.gamma = 2.2f;
        check_queries(spy, 160, frame);
        check_ok(use_shadow_maps(fog, nullptr, 0));
    }
}

TEST_CASE("a frame with shadows, noise and copies puts every unit back") {
    for (const bool compatibility : {false, true}) {
        example::ContextOptions options;
        options.compatibility_profile = compatibility;
        Host engine(options);
        Canvas canvas(courtyard());
        const GlObject map = add_shadows_and_noise(engine.fog(), canvas.frame);
        canvas.frame.gamma = 2.2f;
        glTextureParameteri(map, GL_TEXTURE_SWIZZLE_R, GL_ONE);
        for_each_seed(3, [&](Random& random) {
            canvas.frame.depth_convention.reversed = false;
            const HostileState hostile(random);
            const GlState state = snapshot_gl_state();
            check_ok(render_fog_spheres(engine.fog(), canvas.frame));
            CHECK(differences(state, snapshot_gl_state()) == "");
        });
        GLint swizzle = 0;
        glGetTextureParameteriv(map, GL_TEXTURE_SWIZZLE_R, &swizzle);
        CHECK(swizzle == GL_ONE);
    }
}

TEST_CASE_FIXTURE(Watched, "all missing programs are started before any result is asked for") {
    const Shot shot = courtyard();
    upload(fog, shot);
    Canvas canvas(shot);
    GlObject map;
    spy.before = [](const Call& call) { return !call.runs_shaders(); };
    SUBCASE("by compile_programs") { check_ok(compile_programs(fog, canvas.frame)); }
    SUBCASE("by a frame") {
        map = add_shadows_and_noise(fog, canvas.frame);
        check_ok(render_fog_spheres(fog, canvas.frame));
    }
    const auto asks = [](const Call& call) { return call.is({"glGetShaderiv", "glGetProgramiv"}); };
    const auto links = [](const Call& call) { return call.is({"glLinkProgram"}); };
    const auto first_question = std::find_if(spy.calls.begin(), spy.calls.end(), asks);
    CHECK(std::count_if(spy.calls.begin(), first_question, links) > 2);
    spy.calls.erase(spy.calls.begin(), first_question);
    CHECK(spy.names({"glCompileShader", "glLinkProgram"}) == "");
}

TEST_CASE_FIXTURE(Watched, "a light that goes out compiles nothing") {
    for (const BackEnd back_end : back_ends) {
        Shot shot = courtyard();
        render(shot, back_end, fog);
        spy.calls.clear();
        for (Light& light : shot.lights) {
            light.intensity = 0.0f;
            render(shot, back_end, fog);
        }
        CHECK(spy.names({"glCompileShader", "glLinkProgram"}) == "");
    }
}

TEST_CASE_FIXTURE(Watched, "a driver that drops labels, or refuses two queries, still works") {
    spy.before = [](const Call& call) {
        const bool polygon_mode =
            call.is({"glGetIntegerv"}) && call.arguments[0] == GL_POLYGON_MODE;
        const bool by_unit =
            call.is({"glGetIntegeri_v"}) && call.arguments[0] == GL_SAMPLER_BINDING;
        return !polygon_mode && !by_unit && !call.is({"glObjectLabel"});
    };
    const Shot shot = courtyard();
    upload(fog, shot);
    const Canvas canvas(shot);
    const GlObject sampler = example::create_sampler();
    glBindSampler(0, sampler);
    const GlState state = snapshot_gl_state();
    check_frame(fog, shot, canvas.frame);
    CHECK(differences(state, snapshot_gl_state()) == "");
    check_ok(destroy(fog));
}

TEST_CASE_FIXTURE(Watched, "a depth that the driver will not copy is an error") {
    const Shot shot = courtyard();
    upload(fog, shot);
    Canvas canvas(shot);
    const GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
    spy.before = [](const Call& call) { return !call.is({"glBlit"}); };
    check_error(render_fog_spheres(fog, canvas.frame), Code::invalid_depth, "Frame::depth_texture");
    spy.before = nullptr;
    check_frame(fog, shot, canvas.frame);
}

TEST_CASE_FIXTURE(Watched, "buffers that only the GPU writes are hinted so") {
    Shot shot = courtyard();
    shot.spheres.resize(300, shot.spheres[2]);
    std::vector<GLint> hints;
    spy.before = [&](const Call& call) {
        for (GLuint binding = 0; call.is({"glDispatch"}) && hints.size() < 5; ++binding)
            glGetNamedBufferParameteriv(query(GL_SHADER_STORAGE_BUFFER_BINDING, binding),
                                        GL_BUFFER_USAGE, &hints.emplace_back());
        return true;
    };
    render(shot, BackEnd::raster, fog);
    CHECK((hints == std::vector<GLint>{GL_DYNAMIC_DRAW, GL_DYNAMIC_DRAW, GL_DYNAMIC_COPY,
                                       GL_DYNAMIC_COPY, GL_DYNAMIC_COPY}));
}

TEST_SUITE_END;

} // namespace fog_test
