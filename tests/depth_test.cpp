// Depth in any format, and wherever an engine keeps it.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"

namespace fog_test {
namespace {

using example::GlObject;

constexpr std::array<GLenum, 5> depth_formats{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24,
                                              GL_DEPTH_COMPONENT32F, GL_DEPTH24_STENCIL8,
                                              GL_DEPTH32F_STENCIL8};

/// Checks both back ends with a depth texture of the test's own. What is attached to the
/// framebuffer is at the near plane, so reading that instead shows no fog.
void check_with_depth(const Shot& shot, GLuint texture, int layer = 0) {
    upload(host().fog(), shot);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Canvas canvas(shot, back_end);
        glClearTexImage(canvas.depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        canvas.frame.depth_texture = texture;
        canvas.frame.depth_layer = layer;
        check_frame(host().fog(), shot, canvas.frame);
    }
}

} // namespace

TEST_SUITE_BEGIN("depth");

TEST_CASE("every depth format works, named or taken from the framebuffer") {
    for (const GLenum format : depth_formats) {
        CAPTURE(format);
        Shot shot = courtyard();
        shot.format.depth = format;
        shot.viewport = {7, 5, 90, 60};
        check_visible_shot(shot);
        for (const BackEnd back_end : back_ends) {
            CAPTURE(back_end);
            Canvas canvas(shot, back_end);
            canvas.frame.depth_texture = 0;
            check_frame(host().fog(), shot, canvas.frame);
            const GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
            check_frame(host().fog(), shot, canvas.frame);
        }
    }
}

TEST_CASE("the window's own depth and colour work") {
    for (const auto& [samples, depth_bits] : {std::pair{0, 24}, {0, 16}, {4, 24}}) {
        Shot shot = courtyard();
        shot.lights.clear();
        shot.format = {GL_RGBA8, depth_bits == 16 ? GLenum{GL_DEPTH_COMPONENT16}
                                                  : GLenum{GL_DEPTH24_STENCIL8}};
        const int window_samples = samples;
        CAPTURE(window_samples);
        CAPTURE(shot.format.depth);
        example::ContextOptions options;
        options.default_framebuffer = {shot.size.x, shot.size.y, samples, depth_bits,
                                       depth_bits == 16 ? 0 : 8};
        Host window(options);
        REQUIRE((query(GL_SAMPLES) > 1) == (samples > 1));
        paint(shot);
        upload(window.fog(), shot);
        CHECK(check_frame(window.fog(), shot, shot.frame()).lit_count() > 0);
    }
}

TEST_CASE("depth may be in a colour, rectangle or array texture") {
    const Shot shot = courtyard();
    const std::vector<float> depth = shot.depth();
    const int width = shot.size.x;
    const int height = shot.size.y;
    for (const GLenum format : {GLenum{GL_R32F}, GLenum{GL_DEPTH_COMPONENT32F}}) {
        CAPTURE(format);
        const GLenum layout = format == GL_R32F ? GL_RED : GL_DEPTH_COMPONENT;
        for (const GLenum target : {GLenum{GL_TEXTURE_2D}, GLenum{GL_TEXTURE_RECTANGLE}}) {
            const GlObject texture = example::create_texture(target);
            glTextureStorage2D(texture, 1, format, width, height);
            glTextureSubImage2D(texture, 0, 0, 0, width, height, layout, GL_FLOAT, depth.data());
            check_with_depth(shot, texture);
        }
        const GlObject array = example::create_texture(GL_TEXTURE_2D_ARRAY);
        glTextureStorage3D(array, 1, format, width, height, 3);
        glClearTexImage(array, 0, layout, GL_FLOAT, nullptr);
        glTextureSubImage3D(array, 0, 0, 0, 1, width, height, 1, layout, GL_FLOAT, depth.data());
        check_with_depth(shot, array, 1);
    }
}

TEST_CASE("the framebuffer's depth may be one layer or level of a texture") {
    const Shot shot = courtyard();
    const GlObject array = example::create_texture(GL_TEXTURE_2D_ARRAY);
    glTextureStorage3D(array, 2, GL_DEPTH_COMPONENT32F, 2 * shot.size.x, 2 * shot.size.y, 2);
    upload(host().fog(), shot);
    for (const int level : {0, 1}) {
        CAPTURE(level);
        glClearTexImage(array, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        const Canvas canvas(shot);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, array, level, 1);
        paint(shot);
        check_frame(host().fog(), shot, shot.frame());
    }
}

TEST_CASE("a depth texture's own settings do not matter, and are kept") {
    Shot shot = courtyard();
    const GlObject texture = example::create_texture(GL_TEXTURE_2D);
    GLenum setting = GL_TEXTURE_MIN_FILTER;
    GLint value = GL_NEAREST_MIPMAP_LINEAR;
    const auto choose = [&](GLenum chosen_setting, GLint chosen_value) {
        setting = chosen_setting;
        value = chosen_value;
    };
    SUBCASE("the default filter, which leaves one mutable level incomplete") {}
    SUBCASE("linear filter") { choose(GL_TEXTURE_MIN_FILTER, GL_LINEAR); }
    SUBCASE("comparison") { choose(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE); }
    SUBCASE("swizzle") { choose(GL_TEXTURE_SWIZZLE_R, GL_ZERO); }
    SUBCASE("stencil texturing") { choose(GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX); }
    SUBCASE("base level") { choose(GL_TEXTURE_BASE_LEVEL, 1); }

    std::vector<glm::vec2> depth_and_stencil;
    for (const float depth : shot.depth()) depth_and_stencil.emplace_back(depth, 0.0f);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH32F_STENCIL8, shot.size.x, shot.size.y, 0,
                 GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, depth_and_stencil.data());
    glBindTexture(GL_TEXTURE_2D, 0);
    glTextureParameteri(texture, setting, value);
    check_with_depth(shot, texture);
    GLint kept = 0;
    glGetTextureParameteriv(texture, setting, &kept);
    CHECK(kept == value);
}

TEST_CASE("stale depth beyond a shrunken viewport is not read") {
    Shot shot = courtyard();
    shot.size = {256, 256};
    shot.viewport = {0, 0, 171, 143};
    shot.spheres.push_back({{3.0f, 2.5f, -5.0f}, 2.0f});
    check_visible_shot(shot);

    const GlObject larger = example::create_texture_2d(GL_R32F, 256, 256);
    glTextureSubImage2D(larger, 0, 0, 0, 256, 256, GL_RED, GL_FLOAT, shot.depth().data());
    shot.size = {171, 143};
    shot.settings.depth_viewport = shot.viewport;
    check_with_depth(shot, larger);
}

TEST_CASE("logarithmic depth works by a setting") {
    for (const float scale : {1.0f, 0.01f, 100.0f}) {
        CAPTURE(scale);
        Shot shot = courtyard();
        shot.lens = perspective(60.0, 1.4, 0.1, 1e6);
        shot.settings.logarithmic_depth = {1e6f, scale};
        shot.spheres.push_back({{-3e5f, 3e5f, -1e6f}, 2e5f});
        check_visible_shot(shot);
    }
}

TEST_CASE("each sample gets its own fog at a slanted edge") {
    Shot shot;
    shot.size = {100, 90};
    shot.format.samples = 4;
    shot.lights = {{{0.5f, 0.0f, -3.0f}, 1.5f, {1.0f, 1.0f, 1.0f}, 30.0f}};
    const auto left_of_edge = [](const Probe& probe) {
        return probe.pixel.x + 0.25 * probe.sample < 35.0 + 0.3 * probe.pixel.y;
    };
    shot.surface = where(left_of_edge, wall({0.0, 0.0, -2.0}, {0.3, 0.0, 1.0}));
    upload(host().fog(), shot);
    Canvas canvas(shot);
    GlObject other_depth;
    SUBCASE("from a texture") {}
    SUBCASE("from the framebuffer's texture") { canvas.frame.depth_texture = 0; }
    SUBCASE("from a renderbuffer") { other_depth = canvas.use_depth_renderbuffer(shot); }
    SUBCASE("from a layer of an array") {
        other_depth = example::create_texture(GL_TEXTURE_2D_MULTISAMPLE_ARRAY);
        glTextureStorage3DMultisample(other_depth, 4, shot.format.depth, 100, 90, 2, GL_TRUE);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, other_depth, 0, 1);
        paint(shot);
        canvas.frame.depth_texture = other_depth;
        canvas.frame.depth_layer = 1;
    }
    check_every_sample(host().fog(), shot, canvas);
}

TEST_SUITE_END;

} // namespace fog_test
