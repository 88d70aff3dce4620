// The ways that engines use a Context over its life.
#include "support/allocations.hpp"
#include "support/canvas.hpp"
#include "support/random.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

/// The GL objects of every kind in the current context.
int count_gl_objects() {
    int count = 0;
    for (GLuint name = 1; name < 100000; ++name) {
        for (const auto is_object : {glIsBuffer, glIsTexture, glIsSampler, glIsFramebuffer,
                                     glIsRenderbuffer, glIsVertexArray, glIsProgram, glIsShader}) {
            count += is_object(name);
        }
    }
    return count;
}

} // namespace

TEST_SUITE_BEGIN("uses");

TEST_CASE("two viewports of one frame are drawn from one upload") {
    Shot left = courtyard();
    left.size = {320, 240};
    left.surface = {};
    Shot right = left;
    left.viewport = {0, 19, 157, 150};
    right.viewport = {157, 3, 163, 230};
    right.view = glm::rotate(glm::dmat4(1.0), 0.3, {0.0, 1.0, 0.0});
    upload(host().fog(), left);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        Shot whole = left;
        whole.viewport.reset();
        const Canvas canvas(whole, back_end);
        const Image before = canvas.read();
        for (const Shot* shot : {&left, &right}) { // with no wait for the GPU in between
            Frame frame = canvas.frame;
            frame.view = shot->view;
            frame.viewport = shot->viewport;
            check_ok(render_fog_spheres(host().fog(), frame));
        }
        Image left_half = canvas.read();
        Image right_half = before;
        for (std::size_t i = 0; i < before.texels.size(); ++i) {
            if (i % 320 >= 157) std::swap(left_half.texels[i], right_half.texels[i]);
        }
        check_fog(left, before, left_half);
        check_fog(right, before, right_half);
    }
}

TEST_CASE("the two stages of two Contexts can be interleaved") {
    const Shot first = courtyard();
    Shot second = first;
    second.spheres = {{{1.0f, 1.0f, -4.0f}, 2.0f}};
    second.lights.resize(1);
    ScopedContext other;
    upload(host().fog(), first);
    upload(other, second);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        const Canvas canvas(first, back_end);
        const Image before = canvas.read();
        check_ok(build_buckets(host().fog(), canvas.frame));
        check_ok(build_buckets(other, canvas.frame));
        CHECK(identical(canvas.read(), before));
        check_ok(draw_tiles(host().fog()));
        const Image between = canvas.read();
        check_ok(draw_tiles(other));
        check_fog(first, before, between);
        check_fog(second, between, canvas.read());
    }
}

TEST_CASE("buckets can be drawn twice") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    for (const BackEnd back_end : back_ends) {
        const Canvas canvas(shot, back_end);
        check_ok(render_fog_spheres(host().fog(), canvas.frame));
        const Image once = canvas.read();
        check_ok(draw_tiles(host().fog()));
        check_fog(shot, once, canvas.read());
    }
}

TEST_CASE("a minimised window draws nothing, and comes back at any size") {
    Shot shot;
    upload(host().fog(), shot);
    for (const BackEnd back_end : back_ends) {
        for (const Viewport empty : {Viewport{0, 0, 0, 0}, {0, 0, 0, 100}, {5, 5, 100, 0}}) {
            Canvas canvas(shot, back_end);
            const Image before = canvas.read();
            glViewport(empty.x, empty.y, empty.width, empty.height);
            if (back_end == BackEnd::compute) canvas.frame.viewport = empty;
            check_ok(render_fog_spheres(host().fog(), canvas.frame));
            canvas.frame.projection[0][0] = NAN; // from an aspect ratio of 0 / 0
            check_ok(render_fog_spheres(host().fog(), canvas.frame));
            CHECK(identical(canvas.read(), before));
        }
    }
    shot.size = {1, 1};
    check_visible_shot(shot);
    shot.size = {3840, 2160};
    shot.format.color = GL_RGBA16F;
    shot.spheres.resize(12, {{2.7f, 2.7f, -5.0f}, 0.5f});
    upload(host().fog(), shot);
    const Canvas canvas(shot);
    CHECK(check_frame(host().fog(), shot, canvas.frame).lit_count() > 0);
}

TEST_CASE("spheres and lights that have gone leave nothing behind") {
    Random random(3);
    Shot shot = courtyard();
    for (const int count : {0, 100, 1, 0, 3000, 2, 0}) {
        CAPTURE(count);
        shot.spheres = random_spheres(random, shot, count);
        shot.lights = random_lights(random, shot, count % 3);
        check_shot(shot);
    }
}

TEST_CASE("a Context can be set up ahead, moved, destroyed twice and used again") {
    const Shot shot = courtyard();
    const Canvas canvas(shot);
    const int objects_before = count_gl_objects();
    Context first(example::HeadlessContext::get_proc_address);
    CHECK(gpu_memory_bytes(first) == 0);
    check_ok(create_buffers(first));
    upload(first, shot);

    Context fog = std::move(first);
    check_frame(fog, shot, canvas.frame);
    // NOLINTNEXTLINE(bugprone-use-after-move): that is what is tested
    check_error(render_fog_spheres(first, canvas.frame), Code::invalid_argument, "moved");
    destroy(first);

    for (int i = 0; i < 2; ++i) {
        destroy(fog);
        CHECK(gpu_memory_bytes(fog) == 0);
        CHECK(count_gl_objects() == objects_before);
    }
    const Image before = canvas.read();
    check_ok(render_fog_spheres(fog, canvas.frame));
    CHECK(identical(canvas.read(), before));
    upload(fog, shot);
    check_frame(fog, shot, canvas.frame);
    destroy(fog);
}

TEST_CASE("ten thousand frames of resizes and uploads leak nothing") {
    Random random(7);
    Shot shot = courtyard();
    shot.size = {40, 40};
    shot.spheres = random_spheres(random, shot, 40);
    Canvas canvas(shot);
    const example::GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);

    Context& fog = host().fog();
    int failures = 0;
    const auto run_frames = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            const auto spheres = static_cast<std::size_t>(std::max(random.integer(-10, 40), 0));
            const auto lights = static_cast<std::size_t>(std::max(random.integer(-6, 2), 0));
            if (random.chance() && !upload_spheres(fog, shot.spheres.data(), spheres)) ++failures;
            if (random.chance() && !upload_lights(fog, shot.lights.data(), lights)) ++failures;
            Frame frame = canvas.frame;
            frame.viewport = {0, 0, random.integer(0, 40), random.integer(0, random.pick({4, 40}))};
            if (random.chance(0.3)) frame.color_texture = canvas.color;
            if (random.chance(0.7)) frame.depth_texture = canvas.depth;
            if (!render_fog_spheres(fog, frame)) ++failures;
        }
        glFinish();
    };
    run_frames(1000); // by now everything is compiled and has reached its full size
    const int objects = count_gl_objects();
    const std::size_t gpu_bytes = gpu_memory_bytes(fog);
    const long blocks = allocations_alive();
    run_frames(9000);
    CHECK(failures == 0);
    CHECK(host().take_complaints() == "");
    CHECK(count_gl_objects() == objects);
    CHECK(gpu_memory_bytes(fog) <= 2 * gpu_bytes);
    CHECK(allocations_alive() - blocks < 500); // the driver's own come and go
    check_shot(shot);
}

TEST_SUITE_END;

} // namespace fog_test
