// How much memory is taken, what happens when there is none, and that it is given back.
#include "support/allocations.hpp"
#include "support/canvas.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <cstdint>

namespace fog_test {

TEST_SUITE_BEGIN("memory");

TEST_CASE("a small window under a vast viewport takes little memory") {
    Shot shot;
    shot.size = {128, 100};
    shot.format = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    shot.viewport = {-64, -64, 8192, 8192};
    shot.spheres[0] = {{-2.84f, -2.84f, -5.0f}, 0.1f, Vec3(0.5f)};
    example::ContextOptions options;
    options.default_framebuffer = {shot.size.x, shot.size.y};
    SUBCASE("single samples") {}
    SUBCASE("multisampled") { options.default_framebuffer->samples = 4; }
    Host window(options);
    paint(shot);
    upload(window.fog(), shot);
    const Image added = check_frame(window.fog(), shot, shot.frame());
    CHECK(added.at(127, 99).r > 0.0f);
    CHECK(gpu_memory_bytes(window.fog()) < 1U << 20U);
}

TEST_CASE("the most of everything in the largest viewport is refused by name") {
    Shot shot = courtyard();
    shot.spheres.resize(max_spheres, {{}, 0.0f});
    shot.lights.resize(max_lights, {{}, 1.0f, Vec3(0.0f)});
    ScopedContext fog;
    upload(fog, shot);
    Canvas canvas(shot);
    canvas.frame.viewport = {0, 0, max_viewport_size, max_viewport_size};
    canvas.frame.depth_viewport = shot.area();
    const Result result = render_fog_spheres(fog, canvas.frame);
    check_error(result, Code::limit_exceeded, "Frame::viewport");
    check_error(result, Code::limit_exceeded, "30816");
}

TEST_CASE("an upload that finds no CPU memory says so, and keeps the previous set") {
    const Shot shot = courtyard();
    const Canvas canvas(shot);
    ScopedContext fog;
    upload(fog, shot);
    const std::vector<Light> lights(5000);
    const std::vector<Mist> mists(5000);
    const example::GlObject depth = example::create_texture_2d(GL_DEPTH_COMPONENT24, 4, 4);
    const std::vector<ShadowMap> maps(
        5000, {sun_light, depth, 0, std::nullopt, glm::ortho(-1.0f, 1.0f, -1.0f, 1.0f)});

    refuse_blocks_over(0);
    const std::array results{upload_lights(fog, lights.data(), lights.size()),
                             upload_mist(fog, mists.data(), mists.size()),
                             use_shadow_maps(fog, maps.data(), maps.size())};
    refuse_blocks_over(SIZE_MAX);
    for (const Result& result : results) check_error(result, Code::out_of_memory, "CPU memory");
    check_frame(fog, shot, canvas.frame);
    check_ok(upload_lights(fog, lights.data(), lights.size()));
    check_ok(upload_mist(fog, mists.data(), mists.size()));
    check_ok(use_shadow_maps(fog, maps.data(), maps.size()));

    // The first frame with these maps needs room of its own for them.
    Frame sunny = canvas.frame;
    sunny.sun = Sun{{0.0f, 0.0f, -1.0f}};
    refuse_blocks_over(maps.size() * 100);
    const Result drawn = render_fog_spheres(fog, sunny);
    refuse_blocks_over(SIZE_MAX);
    check_error(drawn, Code::out_of_memory, "CPU memory");
}

TEST_CASE("destroy under another GL context says so, and a later call frees the objects") {
    const Shot shot = courtyard();
    const Canvas canvas(shot);
    ScopedContext fog;
    upload(fog, shot);
    check_ok(render_fog_spheres(fog, canvas.frame));
    check_ok(bind_transparency(fog, {}));
    GLint spheres = 0;
    glGetIntegeri_v(GL_SHADER_STORAGE_BUFFER_BINDING, 0, &spheres);
    const std::size_t bytes = gpu_memory_bytes(fog);
    {
        const Host other;
        check_error(destroy(fog), Code::no_gl_context, "current");
    }
    CHECK(gpu_memory_bytes(fog) == bytes);
    CHECK(glIsBuffer(static_cast<GLuint>(spheres)) == GL_TRUE);
    check_ok(destroy(fog));
    CHECK(glIsBuffer(static_cast<GLuint>(spheres)) == GL_FALSE);
    check_ok(destroy(fog));
}

TEST_SUITE_END;

} // namespace fog_test
