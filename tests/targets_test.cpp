// Colour targets of any format, and all in them that the fog must leave alone.
#include "support/canvas.hpp"

#include <glm/gtc/color_space.hpp>

namespace fog_test {
namespace {

using example::GlObject;

/// Fog of 2.55 steps of an 8-bit channel at its peak.
Shot faint_fog(GLenum format) {
    Shot shot;
    shot.format.color = format;
    shot.background = glm::vec4(0.0f);
    shot.spheres = {{{0.0f, 0.0f, -9.0f}, 4.0f, Vec3(0.01f)}};
    return shot;
}

/// Checks that a coarse picture of faint fog has the local means of the exact one to within
/// `tolerance`, and is black wherever that is.
void check_faint_fog(const Image& coarse, float tolerance) {
    const Image exact = check_visible_shot(faint_fog(GL_RGBA32F));
    CHECK(local_means(coarse - exact).peak() < tolerance);
    std::size_t strays = 0;
    for (std::size_t i = 0; i < exact.texels.size(); ++i) {
        if (exact.texels[i] == glm::vec4(0.0f) && coarse.texels[i] != glm::vec4(0.0f)) ++strays;
    }
    CHECK(strays == 0);
}

} // namespace

TEST_SUITE_BEGIN("targets");

TEST_CASE("every format of both back ends matches") {
    for (const GLenum format :
         std::array<GLenum, 4>{GL_RGBA16F, GL_RGBA32F, GL_R11F_G11F_B10F, GL_RGBA8}) {
        CAPTURE(format);
        Shot shot = courtyard();
        shot.format.color = format;
        shot.settings.intensity = 0.5f;
        check_visible_shot(shot);
    }
}

TEST_CASE("the raster back end takes other formats too") {
    for (const GLenum format : std::array<GLenum, 2>{GL_RGB10_A2, GL_RGBA16}) {
        CAPTURE(format);
        Shot shot = courtyard();
        shot.format.color = format;
        shot.settings.intensity = 0.5f;
        upload(host().fog(), shot);
        const Canvas canvas(shot);
        check_frame(host().fog(), shot, canvas.frame);
    }
}

TEST_CASE("alpha is left alone") {
    for (const float alpha : {0.0f, 0.25f, 1.0f}) {
        for (const GLenum format : std::array<GLenum, 2>{GL_RGBA32F, GL_RGBA8}) {
            Shot shot;
            shot.size = {64, 64};
            shot.format.color = format;
            shot.background.a = alpha;
            shot.settings.intensity = 0.5f;
            CHECK(check_visible_shot(shot).at(32, 32).a == 0.0f);
        }
    }
}

TEST_CASE("faint fog is dithered into 8 bits") {
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        check_faint_fog(render(faint_fog(GL_RGBA8), back_end), 0.1f / 255.0f);
    }
}

TEST_CASE("faint fog is dithered into sRGB") {
    const Shot shot = faint_fog(GL_SRGB8_ALPHA8);
    upload(host().fog(), shot);
    const Canvas canvas(shot);
    glEnable(GL_FRAMEBUFFER_SRGB);
    check_ok(render_fog_spheres(host().fog(), canvas.frame));
    glDisable(GL_FRAMEBUFFER_SRGB);
    Image linear = canvas.read();
    for (glm::vec4& texel : linear.texels) texel = glm::convertSRGBToLinear(texel);
    check_faint_fog(linear, 0.00015f); // a quarter of a step at the peak, for the driver's curve
}

TEST_CASE("an sRGB target takes the fog as it is while GL_FRAMEBUFFER_SRGB is off") {
    check_faint_fog(render(faint_fog(GL_SRGB8_ALPHA8), BackEnd::raster), 0.1f / 255.0f);
}

TEST_CASE("faint fog keeps its local mean in R11F_G11F_B10F") {
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        // Half a step of blue at the peak, because GL lets a driver round such values down.
        check_faint_fog(render(faint_fog(GL_R11F_G11F_B10F), back_end), 0.00014f);
    }
}

TEST_CASE("without dither, each pixel is simply rounded") {
    Shot shot = faint_fog(GL_RGBA8);
    shot.settings.dither = false;
    const Image exact = render(faint_fog(GL_RGBA32F), BackEnd::raster);
    for (const BackEnd back_end : back_ends) {
        CHECK((render(shot, back_end) - exact).peak() < 0.6f / 255.0f);
    }
}

TEST_CASE("gamma encodes the fog, exactly over black") {
    Shot shot = courtyard();
    shot.background = glm::vec4(0.0f);
    shot.settings.gamma = 2.2f;
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Image decoded = render(shot, back_end);
        for (glm::vec4& texel : decoded.texels) texel = glm::pow(texel, glm::vec4(2.2f));
        check_fog(shot, decoded - decoded, decoded);
    }
}

TEST_CASE("fog too bright for a format is clamped, and stays finite") {
    Shot shot;
    shot.background = glm::vec4(0.0f);
    shot.spheres[0].color = Vec3(1e6f);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        for (const GLenum format : std::array<GLenum, 2>{GL_RGBA16F, GL_R11F_G11F_B10F}) {
            shot.format.color = format;
            CHECK(render(shot, back_end).peak() == 64512.0f);
        }
        shot.format.color = GL_RGBA8;
        CHECK(render(shot, back_end).at(128, 128) == glm::vec4(1.0f, 1.0f, 1.0f, 0.0f));
    }
    shot.format.color = GL_RGBA32F;
    CHECK(check_shot(shot).peak() > 0.99e6f);
}

TEST_CASE("the compute back end adds to one layer of an array") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const GlObject array = example::create_texture(GL_TEXTURE_2D_ARRAY);
    glTextureStorage3D(array, 1, GL_RGBA32F, shot.size.x, shot.size.y, 3);
    glClearTexImage(array, 0, GL_RGBA, GL_FLOAT, nullptr);
    Canvas canvas(shot, BackEnd::compute);
    canvas.frame.color_texture = array;
    canvas.frame.color_layer = 1;
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, 0, 1);
    check_frame(host().fog(), shot, canvas.frame);
    for (const int layer : {0, 2}) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, 0, layer);
        CHECK(canvas.read().lit_count() == 0);
    }
}

TEST_CASE("the compute back end needs no framebuffer, viewport or complete texture") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const GlObject color = example::create_texture(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, color); // one mutable level, and a filter that wants mipmaps
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, shot.size.x, shot.size.y, 0, GL_RGBA, GL_FLOAT,
                 nullptr);
    glBindTexture(GL_TEXTURE_2D, 0);
    Canvas canvas(shot, BackEnd::compute);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, color, 0);
    paint(shot);
    canvas.frame.color_texture = color;
    const Image before = canvas.read();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(3, 3, 1, 1);
    check_ok(render_fog_spheres(host().fog(), canvas.frame));
    check_fog(shot, before, canvas.read());
}

TEST_CASE("the fog goes to draw buffer 0, whichever attachment that is") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    const Canvas canvas(shot);
    const Image first_attachment = canvas.read();
    const GlObject second = example::create_texture_2d(GL_RGBA32F, shot.size.x, shot.size.y);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, second, 0);
    glDrawBuffer(GL_COLOR_ATTACHMENT1);
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    paint(shot);
    check_frame(host().fog(), shot, canvas.frame);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    CHECK(identical(canvas.read(), first_attachment));
}

TEST_CASE("the scissor box clips the fog") {
    const Shot shot = courtyard();
    const Viewport box{41, 23, 27, 19};
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Image expected = render(shot, back_end);
        for (int i = 0; i < shot.size.x * shot.size.y; ++i) {
            if (contains(box, i % shot.size.x, i / shot.size.x)) continue;
            expected.texels[static_cast<std::size_t>(i)] = glm::vec4(0.0f);
        }
        Canvas canvas(shot, back_end);
        const GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
        const Image before = canvas.read();
        glScissor(box.x, box.y, box.width, box.height);
        glEnable(GL_SCISSOR_TEST);
        check_ok(render_fog_spheres(host().fog(), canvas.frame));
        glDisable(GL_SCISSOR_TEST);
        const Image added = canvas.read() - before;
        CHECK(added.lit_count() == expected.lit_count());
        CHECK((added - expected).peak() < 1e-5f);
    }
}

TEST_SUITE_END;

} // namespace fog_test
