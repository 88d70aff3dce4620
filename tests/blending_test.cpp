// Fog whose result depends on the colour underneath it.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/gl_spy.hpp"
#include "support/gl_state.hpp"
#include "support/hostile_state.hpp"

#include <glm/gtc/color_space.hpp>

namespace fog_test {
namespace {

using example::GlObject;

/// One wide sphere of this brightness, over a grey that is given as the target stores it.
Shot glow_over(GLenum format, float stored, float brightness) {
    Shot shot;
    shot.size = {96, 96};
    shot.format.color = format;
    shot.background = glm::vec4(stored, stored, stored, 0.25f);
    shot.spheres = {{{0.0f, 0.0f, -9.0f}, 4.0f, Vec3(brightness)}};
    return shot;
}

Image decoded(Image image, float gamma, bool srgb) {
    for (glm::vec4& texel : image.texels) {
        glm::vec3 color(texel);
        if (srgb) color = glm::convertSRGBToLinear(color);
        texel = glm::vec4(glm::pow(color, glm::vec3(gamma)), texel.a);
    }
    return image;
}

/// What the shot's fog changes in a linear 32-bit target that holds this colour.
Image exact_change(Shot shot, const glm::vec4& linear) {
    shot.format = {GL_RGBA32F, GL_DEPTH_COMPONENT32F, 1};
    shot.background = linear;
    shot.settings.gamma = 1.0f;
    return render(shot, BackEnd::compute);
}

/// Checks that the change in linear light has the local means of the exact one, to 5% of their
/// peak, and that pixels with no fog keep their bits. `before` is all one colour.
void check_change(const Shot& shot, const Image& before, const Image& after, bool srgb = false) {
    const Image linear = decoded(before, shot.settings.gamma, srgb);
    const Image change = decoded(after, shot.settings.gamma, srgb) - linear;
    const Image exact = exact_change(shot, linear.texels[0]);
    CHECK(local_means(change - exact).peak() < 0.05f * local_means(exact).peak());
    std::size_t strays = 0;
    for (std::size_t i = 0; i < exact.texels.size(); ++i) {
        const bool clear = exact.texels[i] == glm::vec4(0.0f);
        if ((clear && after.texels[i] != before.texels[i]) || change.texels[i].a != 0.0f) ++strays;
    }
    CHECK(strays == 0);
}

/// Renders with GL_FRAMEBUFFER_SRGB on or off, which must stay so.
void render_encoding(Context& fog, const Frame& frame, bool srgb) {
    if (srgb) glEnable(GL_FRAMEBUFFER_SRGB);
    check_ok(render_fog_spheres(fog, frame));
    CHECK((glIsEnabled(GL_FRAMEBUFFER_SRGB) == GL_TRUE) == srgb);
    glDisable(GL_FRAMEBUFFER_SRGB);
}

/// The mean of each pixel's samples as they are stored. Sampling sRGB would decode them.
Image resolved(const Canvas& canvas) {
    if (canvas.format.samples == 1) return canvas.read();
    const example::RenderTarget single(canvas.width, canvas.height, {canvas.format.color});
    glBlitNamedFramebuffer(canvas.framebuffer, single.framebuffer, 0, 0, canvas.width,
                           canvas.height, 0, 0, canvas.width, canvas.height, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
    single.bind();
    Image image = read_framebuffer({canvas.width, canvas.height});
    canvas.bind();
    return image;
}

/// On each back end that takes the target.
void check_target(const Shot& shot) {
    const bool srgb = shot.format.color == GL_SRGB8_ALPHA8;
    CAPTURE(shot.format.color);
    CAPTURE(shot.format.samples);
    CAPTURE(shot.settings.gamma);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        if (back_end == BackEnd::compute && (srgb || shot.format.samples > 1)) continue;
        upload(host().fog(), shot);
        const Canvas canvas(shot, back_end);
        const Image before = resolved(canvas);
        render_encoding(host().fog(), canvas.frame, srgb);
        check_change(shot, before, resolved(canvas), srgb);
    }
}

void check_window(Shot shot, int samples, bool srgb, GLADloadfunc load) {
    CAPTURE(samples);
    Image before;
    Image after;
    {
        example::ContextOptions options;
        options.default_framebuffer = {shot.size.x, shot.size.y, samples};
        const Host window(options);
        ScopedContext fog(load, {});
        shot.format.depth = GL_DEPTH24_STENCIL8;
        paint(shot);
        upload(fog, shot);
        before = read_framebuffer(shot.size);
        render_encoding(fog, shot.frame(), srgb);
        after = read_framebuffer(shot.size);
    }
    check_change(shot, before, after, srgb);
}

} // namespace

TEST_SUITE_BEGIN("blending");

TEST_CASE("gamma decodes, adds and encodes") {
    for (const auto& [level, wanted] : {std::pair{128.0f, 140.5f}, {191.0f, 199.0f}}) {
        Shot shot = glow_over(GL_RGBA8, level / 255.0f, 0.05f);
        shot.settings.gamma = 2.2f;
        check_target(shot);
        shot.settings.dither = false;
        for (const BackEnd back_end : back_ends)
            CHECK(std::abs(level + 255.0f * render(shot, back_end).at(48, 48).g - wanted) < 0.6f);
    }
}

TEST_CASE("faint fog over a bright surface keeps its local mean in every coarse target") {
    for (const GLenum format : std::array<GLenum, 2>{GL_R11F_G11F_B10F, GL_SRGB8_ALPHA8}) {
        for (const int samples : {1, 4}) {
            for (const float brightness : {0.05f, 0.01f}) {
                Shot shot =
                    glow_over(format, format == GL_SRGB8_ALPHA8 ? 0.735f : 0.5f, brightness);
                shot.format.samples = samples;
                check_target(shot);
            }
        }
    }
}

TEST_CASE("fog dims an encoded or coarse target in linear light") {
    for (const auto& [format, gamma] : {std::pair<GLenum, float>{GL_RGBA8, 1.0f},
                                        {GL_RGBA8, 2.2f},
                                        {GL_R11F_G11F_B10F, 1.0f},
                                        {GL_SRGB8_ALPHA8, 1.0f}}) {
        Shot shot = glow_over(format, 0.75f, 0.0f);
        shot.spheres.clear();
        shot.surface = wall({0.0, 0.0, -5.0});
        shot.settings.gamma = gamma;
        shot.settings.air.density = 0.004f;
        shot.settings.air.color = Vec3(0.0f, 0.1f, 0.2f);
        check_target(shot);
        shot.format.samples = 4;
        check_target(shot);
    }
}

TEST_CASE("the window is decoded too, also where the driver calls an sRGB one linear") {
    Shot shot = glow_over(GL_RGBA8, 0.5f, 0.02f);
    GlSpy spy;
    spy.after = [](const Call& call) {
        if (call.is({"glGetFramebufferAttachmentParameteriv"}) &&
            call.arguments[2] == GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING)
            *call.pointer<GLint>(3) = GL_LINEAR;
    };
    check_window(shot, 0, true, GlSpy::load);
    shot.settings.gamma = 2.2f;
    for (const int samples : {0, 4}) check_window(shot, samples, false, GlSpy::load);
}

TEST_CASE("samples of one depth and different colours are each decoded") {
    Shot shot = glow_over(GL_RGBA8, 0.25f, 0.1f);
    shot.format.samples = 4;
    shot.settings.gamma = 2.2f;
    upload(host().fog(), shot);
    Canvas canvas(shot);
    const GlObject flat = example::create_texture_2d(GL_R32F, shot.size.x, shot.size.y);
    glTextureSubImage2D(flat, 0, 0, 0, shot.size.x, shot.size.y, GL_RED, GL_FLOAT,
                        shot.depth().data());
    SUBCASE("with their own depths") {}
    SUBCASE("with a resolved depth") { canvas.frame.depth_texture = flat; }
    glEnable(GL_SAMPLE_MASK);
    glSampleMaski(0, 0b0100U);
    host().draw_triangle(host().program(example::fullscreen_vertex_glsl, R"(#version 450
        out vec4 color;
        void main() { color = vec4(0.75); })"));
    glSampleMaski(0, ~0U);
    glDisable(GL_SAMPLE_MASK);
    const std::array before{canvas.read(1), canvas.read(2)};
    REQUIRE(before[0].at(0, 0) != before[1].at(0, 0));
    check_ok(render_fog_spheres(host().fog(), canvas.frame));
    const std::array after{canvas.read(1), canvas.read(2)};
    check_change(shot, before[0], after[0]);
    check_change(shot, before[1], after[1]);
}

TEST_CASE("a negative glow darkens, and stops at black") {
    for (const GLenum format : std::array<GLenum, 2>{GL_RGBA16F, GL_RGBA8}) {
        Shot shot = glow_over(format, 0.5f, 1.0f);
        const Image gain = exact_change(shot, glm::vec4(0.0f));
        shot.spheres[0].color = Vec3(-1.0f);
        shot.spheres[0].intensity = 2.0f;
        const GlObject buffer = example::create_buffer(shot.spheres);
        for (const bool borrowed : {false, true}) {
            for (const BackEnd back_end : back_ends) {
                CAPTURE(back_end);
                CAPTURE(borrowed);
                upload(host().fog(), shot);
                if (borrowed) check_ok(use_sphere_buffer(host().fog(), buffer, 1));
                const Canvas canvas(shot, back_end);
                Image wanted = canvas.read();
                for (std::size_t i = 0; i < wanted.texels.size(); ++i)
                    wanted.texels[i] = glm::max(wanted.texels[i] - 2.0f * gain.texels[i], 0.0f);
                check_ok(render_fog_spheres(host().fog(), canvas.frame));
                CHECK((canvas.read() - wanted).peak() < 1.1f / 255.0f);
            }
        }
    }
}

TEST_CASE("a negative light, intensity or air stops at black too") {
    Shot shot = glow_over(GL_RGBA16F, 0.5f, 2.0f);
    SUBCASE("intensity") { shot.settings.intensity = -1.0f; }
    SUBCASE("light") {
        shot.spheres.clear();
        shot.lights = {{{0.0f, 0.0f, -5.0f}, 3.0f, Vec3(1.0f), -1e4f}};
    }
    SUBCASE("air") {
        shot.spheres.clear();
        shot.settings.air.density = 0.1f;
        shot.settings.air.color = Vec3(-1.0f);
    }
    for (const BackEnd back_end : back_ends) CHECK(render(shot, back_end).at(48, 48).r == -0.5f);
}

TEST_CASE("the copy is of draw buffer 0, under any state, which is put back") {
    for_each_seed(8, [](Random& random) {
        Shot shot = glow_over(GL_RGBA8, 0.5f, 0.05f);
        shot.settings.gamma = 2.2f;
        shot.format.samples = random.pick({1, 4});
        upload(host().fog(), shot);
        const Canvas canvas(shot);
        const Image before = canvas.read();
        glNamedFramebufferReadBuffer(canvas.framebuffer, GL_NONE);
        {
            const HostileState hostile(random);
            const GlState state = snapshot_gl_state();
            check_ok(render_fog_spheres(host().fog(), canvas.frame));
            CHECK(differences(state, snapshot_gl_state()) == "");
        }
        canvas.bind();
        CHECK(query(GL_READ_BUFFER) == GL_NONE);
        glReadBuffer(GL_COLOR_ATTACHMENT0);
        check_change(shot, before, canvas.read());
    });
}

TEST_CASE("with restore_gl_state off, a copy changes no more state than blending does") {
    const Host engine; // whose state may be left as it falls
    Options options;
    options.restore_gl_state = false;
    ScopedContext fog(options);
    Shot shot = glow_over(GL_SRGB8_ALPHA8, 0.5f, 0.05f);
    shot.format.samples = 4;
    upload(fog, shot);
    const Canvas canvas(shot);
    render_encoding(fog, canvas.frame, false);
    const GlState state = snapshot_gl_state();
    const GLuint program = query(GL_CURRENT_PROGRAM);
    glViewport(0, 0, shot.size.x, shot.size.y);
    render_encoding(fog, canvas.frame, true);
    glUseProgram(program); // these three may change in any frame
    glActiveTexture(GL_TEXTURE0);
    glEnablei(GL_BLEND, 0);
    CHECK(differences(state, snapshot_gl_state()) == "");
}

TEST_CASE("a target that blends rightly is not copied") {
    GlSpy spy;
    ScopedContext fog(GlSpy::load, {});
    check_ok(create_buffers(fog));
    spy.calls.clear();
    for (const GLenum format : std::array<GLenum, 2>{GL_RGBA16F, GL_RGBA8}) {
        Shot shot = glow_over(format, 0.5f, 0.05f);
        CHECK(render(shot, BackEnd::raster, fog).lit_count() > 0);
        const GlObject buffer = example::create_buffer(shot.spheres);
        check_ok(use_sphere_buffer(fog, buffer, 1));
        shot.settings.sphere_buffer_may_darken = false;
        check_ok(render_fog_spheres(fog, Canvas(shot).frame));
    }
    CHECK(spy.names({"glBlit", "glTextureStorage"}) == "");
}

TEST_SUITE_END;

} // namespace fog_test
