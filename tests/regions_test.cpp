// Which pixels get fog, and which part of the depth they read.
#include "support/canvas.hpp"
#include "support/gl_state.hpp"

namespace fog_test {
namespace {

using example::GlObject;

/// A depth at the near plane, but for `box`, which shows the shot.
GlObject scaled_depth(Shot shot, glm::ivec2 size, const Viewport& box) {
    shot.size = size;
    shot.viewport = box;
    GlObject texture = example::create_texture_2d(GL_R32F, size.x, size.y);
    glTextureSubImage2D(texture, 0, 0, 0, size.x, size.y, GL_RED, GL_FLOAT, shot.depth().data());
    return texture;
}

/// A wall through the spheres that covers the upper right quarter of the view, whose edges lie
/// between pixels at every even size.
Shot quarter_wall() {
    Shot shot = courtyard();
    shot.size = {120, 76};
    shot.surface = where(
        [](const Probe& probe) {
            return probe.ray.direction.x > 0.0 && probe.ray.direction.y > 0.0;
        },
        wall({0.0, 0.0, -4.5}));
    return shot;
}

} // namespace

TEST_SUITE_BEGIN("regions");

TEST_CASE("a depth of any scale is right once its viewport is given") {
    Shot shot = quarter_wall();
    shot.viewport = {6, 4, 108, 68};
    upload(host().fog(), shot);
    for (const Viewport& box : {Viewport{0, 0, 216, 136}, {9, 5, 54, 34}, {31, 2, 150, 50}}) {
        CAPTURE(box.width);
        const GlObject depth = scaled_depth(shot, {240, 150}, box);
        for (const BackEnd back_end : back_ends) {
            CAPTURE(back_end);
            Canvas canvas(shot, back_end);
            canvas.frame.depth_texture = depth;
            check_error(render_fog_spheres(host().fog(), canvas.frame), Code::invalid_depth,
                        "Frame::depth_viewport");
            canvas.frame.depth_viewport = box;
            check_frame(host().fog(), shot, canvas.frame);
        }
    }
}

TEST_CASE("the framebuffer's depth may serve a smaller colour texture") {
    const Shot shot = quarter_wall();
    Shot twice = shot;
    twice.size *= 2;
    upload(host().fog(), shot);
    Canvas small(shot, BackEnd::compute);
    const Image before = small.read();
    Canvas large(twice);
    const GlObject renderbuffer = large.use_depth_renderbuffer(twice);
    small.frame.depth_texture = 0;
    check_error(render_fog_spheres(host().fog(), small.frame), Code::invalid_depth,
                "Frame::depth_viewport");
    small.frame.depth_viewport = twice.area();
    check_ok(render_fog_spheres(host().fog(), small.frame));
    check_fog(shot, before, small.read());
}

TEST_CASE("a depth texture must not be larger than the window, but may be than the viewport") {
    Shot shot = quarter_wall();
    shot.viewport = {0, 0, 60, 76};
    shot.format = {GL_RGBA8, GL_DEPTH_COMPONENT32F};
    shot.lights.clear();
    example::ContextOptions options;
    options.default_framebuffer = {shot.size.x, shot.size.y};
    Host window(options);
    paint(shot);
    upload(window.fog(), shot);
    const GlObject larger = scaled_depth(shot, 2 * shot.size, shot.area());
    const GlObject same = scaled_depth(shot, shot.size, shot.area());
    Frame frame = shot.frame();
    frame.depth_texture = same;
    check_frame(window.fog(), shot, frame);
    frame.depth_texture = larger;
    check_error(render_fog_spheres(window.fog(), frame), Code::invalid_depth,
                "Frame::depth_viewport");
}

TEST_CASE("the depth's viewport must lie within it") {
    Canvas canvas{Shot()};
    for (const Viewport& box : {Viewport{-1, 0, 9, 9},
                                {0, 0, 0, 9},
                                {9, 9, -4, 9},
                                {1, 0, 256, 9},
                                {INT32_MAX, 0, INT32_MAX, 9}}) {
        canvas.frame.depth_viewport = box;
        check_error(render_fog_spheres(host().fog(), canvas.frame), Code::invalid_depth,
                    "Frame::depth_viewport");
    }
}

TEST_CASE("a portal keeps the fog within its stencil mask") {
    Shot shot = courtyard();
    shot.format.depth = GL_DEPTH24_STENCIL8;
    const Viewport portal{41, 23, 27, 19};
    SUBCASE("lower left origin") {}
    SUBCASE("upper left origin") { shot.convention.clip_origin = ClipOrigin::upper_left; }
    Image wanted = render(shot, BackEnd::raster);
    for (int i = 0; i < shot.size.x * shot.size.y; ++i)
        if (!contains(portal, i % shot.size.x, i / shot.size.x))
            wanted.texels[static_cast<std::size_t>(i)] = glm::vec4(0.0f);

    Canvas canvas(shot);
    const std::array<GLint, 2> marks{0, 1};
    glClearBufferiv(GL_STENCIL, 0, marks.data());
    glScissor(portal.x, portal.y, portal.width, portal.height);
    glEnable(GL_SCISSOR_TEST);
    glClearBufferiv(GL_STENCIL, 0, &marks[1]);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFuncSeparate(GL_FRONT, GL_EQUAL, 1, ~0U);
    glStencilFuncSeparate(GL_BACK, GL_NEVER, 0, ~0U);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
    glFrontFace(GL_CW);
    canvas.frame.keep_stencil_test = true;
    for (int frame = 0; frame < 2; ++frame) { // the second would show a write to the stencil
        const Image before = canvas.read();
        const GlState state = snapshot_gl_state();
        check_ok(render_fog_spheres(host().fog(), canvas.frame));
        CHECK(differences(state, snapshot_gl_state()) == "");
        CHECK((canvas.read() - before - wanted).peak() < 1e-5f);
    }
    glFrontFace(GL_CCW);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilFunc(GL_ALWAYS, 0, ~0U);
    glDisable(GL_STENCIL_TEST);

    canvas.frame.color_texture = canvas.color;
    check_error(render_fog_spheres(host().fog(), canvas.frame), Code::invalid_argument,
                "Frame::keep_stencil_test");
}

TEST_SUITE_END;

} // namespace fog_test
