// Any GL state in, the same picture and the same state out.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/gl_state.hpp"
#include "support/hostile_state.hpp"

#include <clocale>
#include <locale>

namespace fog_test {
namespace {

using example::GlObject;

/// The bits of a texture whose texels are at most 16 bytes.
std::vector<unsigned char> texture_bytes(GLuint texture, glm::ivec2 size, GLenum layout,
                                         GLenum type) {
    std::vector<unsigned char> bytes(static_cast<std::size_t>(16 * size.x * size.y));
    glGetTextureImage(texture, 0, layout, type, static_cast<GLsizei>(bytes.size()), bytes.data());
    return bytes;
}

/// Draws a random kind of frame under random state, and checks the picture and the state.
void check_under_hostile_state(Random& random, Context& fog, bool state_is_restored) {
    Shot shot = courtyard();
    shot.size = {67, 45};
    shot.viewport = {3, 2, 60, 41};
    shot.convention = random_convention(random);
    shot.settings.intensity = 3.0f; // above 1, to show any clamp
    if (random.chance(0.6)) shot.lights.clear();
    if (random.chance(0.3)) shot.spheres.resize(1);
    const BackEnd back_end = random.pick({BackEnd::raster, BackEnd::raster, BackEnd::compute});
    if (back_end == BackEnd::raster && random.chance(0.3)) shot.format.samples = 4;
    CAPTURE(back_end);
    CAPTURE(shot.format.samples);

    Canvas canvas(shot, back_end);
    const GlObject renderbuffer =
        random.chance(0.4) ? canvas.use_depth_renderbuffer(shot) : GlObject();
    if (random.chance(0.3)) canvas.frame.depth_texture = 0;
    const Image before = canvas.read();
    if (random.chance()) { // the Frame's viewport wins
        canvas.frame.viewport = shot.viewport;
        glViewport(1, 1, 5, 5);
    }
    {
        const HostileState hostile(random);
        const GlState state = snapshot_gl_state();
        REQUIRE(host().take_complaints() == "");
        upload(fog, shot);
        if (random.chance()) {
            check_ok(render_fog_spheres(fog, canvas.frame));
        } else {
            check_ok(build_buckets(fog, canvas.frame));
            if (state_is_restored) CHECK(differences(state, snapshot_gl_state()) == "");
            check_ok(draw_tiles(fog));
        }
        if (state_is_restored) CHECK(differences(state, snapshot_gl_state()) == "");
    }
    for (int sample = 0; sample < shot.format.samples; ++sample) {
        check_fog(shot, before, canvas.read(sample), sample);
    }
}

struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\1"; }
};

} // namespace

TEST_SUITE_BEGIN("state");

TEST_CASE("hostile state changes nothing and is put back, in a core profile") {
    for_each_seed(30,
                  [](Random& random) { check_under_hostile_state(random, host().fog(), true); });
}

TEST_CASE("hostile state changes nothing and is put back, in a compatibility profile") {
    example::ContextOptions options;
    options.compatibility_profile = true;
    Host old_engine(options);
    REQUIRE(is_compatibility_profile());
    for_each_seed(30,
                  [](Random& random) { check_under_hostile_state(random, host().fog(), true); });
}

TEST_CASE("with restore_gl_state off, hostile state still changes nothing") {
    const Host engine; // whose state may be left as it falls
    Options options;
    options.restore_gl_state = false;
    ScopedContext fog(options);
    for_each_seed(12, [&](Random& random) { check_under_hostile_state(random, fog, false); });
}

TEST_CASE("set-up, failure and tear-down put the state back too") {
    const Shot shot = courtyard();
    Canvas canvas(shot);
    const GlObject buffer = example::create_buffer(shot.spheres);
    Random random(5);
    const HostileState hostile(random);
    const GlState state = snapshot_gl_state();
    {
        ScopedContext fog;
        check_ok(create_buffers(fog));
        check_ok(compile_programs(fog, canvas.frame));
        check_ok(use_sphere_buffer(fog, buffer, shot.spheres.size()));
        check_ok(capture_depth_convention(fog, canvas.frame));
        canvas.frame.depth_texture = canvas.color;
        CHECK_FALSE(render_fog_spheres(fog, canvas.frame));
    }
    CHECK(differences(state, snapshot_gl_state()) == "");
}

TEST_CASE("other draw buffers, depth and stencil keep their bits") {
    Shot shot = courtyard();
    shot.format.depth = GL_DEPTH24_STENCIL8;
    for_each_seed(12, [&](Random& random) {
        const bool ids = random.chance();
        const GLenum layout = ids ? GL_RED_INTEGER : GL_RGBA;
        const GLenum type = ids ? GL_INT : GL_FLOAT;
        const Canvas canvas(shot);
        const GlObject second =
            example::create_texture_2d(ids ? GL_R32I : GL_RGBA32F, shot.size.x, shot.size.y);
        const glm::vec4 half(0.5f);
        glClearTexImage(second, 0, layout, type, &half);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, second, 0);
        const std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
        glDrawBuffers(2, both.data());
        const GLint stencil = 0x5A;
        glClearBufferiv(GL_STENCIL, 0, &stencil);
        const auto other_bits = [&] {
            return std::pair(
                texture_bytes(second, shot.size, layout, type),
                texture_bytes(canvas.depth, shot.size, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8));
        };

        const Image before = canvas.read();
        const auto bits_before = other_bits();
        upload(host().fog(), shot);
        {
            const HostileState hostile(random);
            check_ok(render_fog_spheres(host().fog(), canvas.frame));
        }
        check_fog(shot, before, canvas.read());
        CHECK((other_bits() == bits_before));
    });
}

TEST_CASE("an error that the host has not yet read is left for it") {
    const Shot shot = courtyard();
    const Canvas canvas(shot);
    ScopedContext fog;
    glEnable(GL_FLOAT);
    CHECK(upload_spheres(fog, shot.spheres.data(), shot.spheres.size()));
    CHECK(render_fog_spheres(fog, canvas.frame));
    CHECK(glGetError() == GL_INVALID_ENUM);
    CHECK(host().take_complaints() != "");
}

TEST_CASE("a program that was deleted while current raises no error") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const Canvas canvas(shot);
    glUseProgram(
        example::create_program(example::fullscreen_vertex_glsl, "#version 450\nvoid main() {}"));
    check_frame(host().fog(), shot, canvas.frame);
    glUseProgram(0);
}

TEST_CASE("the host's subroutine choice survives, in a program or a pipeline") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const char* glsl = R"(#version 450
        subroutine float Brightness();
        layout(index = 0) subroutine(Brightness) float dark() { return 0.0; }
        layout(index = 1) subroutine(Brightness) float bright() { return 1.0; }
        subroutine uniform Brightness brightness;
        out vec4 color;
        void main() { color = vec4(brightness()); })";
    const GlObject program(glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &glsl),
                           [](GLuint name) { glDeleteProgram(name); });
    GLuint pipeline = 0;
    glCreateProgramPipelines(1, &pipeline);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, program);
    for (const bool piped : {false, true}) {
        for (const GLuint choice : {0U, 1U}) {
            CAPTURE(piped);
            const Canvas canvas(shot);
            glBindProgramPipeline(piped ? pipeline : 0);
            glUseProgram(piped ? 0 : GLuint{program});
            glUniformSubroutinesuiv(GL_FRAGMENT_SHADER, 1, &choice);
            const GlState state = snapshot_gl_state();
            check_frame(host().fog(), shot, canvas.frame);
            CHECK(differences(state, snapshot_gl_state()) == "");
            GLuint kept = 2;
            glGetUniformSubroutineuiv(GL_FRAGMENT_SHADER, 0, &kept);
            CHECK(kept == choice);
        }
    }
    glDeleteProgramPipelines(1, &pipeline);
}

TEST_CASE("transform feedback, active or paused, stays so and records none of the fog") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const GlObject recorder = example::create_program({{GL_VERTEX_SHADER, R"(#version 450
        layout(xfb_offset = 0) out float recorded;
        void main() { recorded = 1.0; })"}});
    const GlObject recording = example::create_buffer(std::vector<float>(16, 0.0f));
    for (const BackEnd back_end : back_ends) {
        for (const bool paused : {false, true}) {
            const Canvas canvas(shot, back_end);
            glUseProgram(recorder);
            glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, recording);
            glBeginTransformFeedback(GL_TRIANGLES);
            if (paused) glPauseTransformFeedback();
            const GlState state = snapshot_gl_state();
            check_frame(host().fog(), shot, canvas.frame);
            CHECK(differences(state, snapshot_gl_state()) == "");
            glEndTransformFeedback();
            glUseProgram(0);
        }
    }
    float first_recorded = 1.0f;
    glGetNamedBufferSubData(recording, 0, sizeof(float), &first_recorded);
    CHECK(first_recorded == 0.0f);
}

TEST_CASE("the shaders compile under a decimal-comma locale") {
    // C++ streams take the facet anywhere. printf needs an installed locale, which ctest builds.
    const std::string usual_glsl = transparency_glsl({10, 11});
    const std::locale usual = std::locale::global({std::locale::classic(), new DecimalComma});
    if (std::setlocale(LC_NUMERIC, "de_DE") == nullptr) {
        MESSAGE("de_DE is not installed, so only the C++ locale has a comma");
    }
    ScopedContext fog;
    check_visible_shot(courtyard(), fog);
    CHECK((transparency_glsl({10, 11}) == usual_glsl));
    std::locale::global(usual);
}

TEST_SUITE_END;

} // namespace fog_test
