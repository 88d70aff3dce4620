// No sphere is dropped, however many there are and wherever they live.
#include "support/canvas.hpp"
#include "support/random.hpp"

#include <algorithm>

namespace fog_test {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Spheres spread evenly through a box.
std::vector<Sphere> scatter(std::size_t count, glm::dvec3 low, glm::dvec3 high, double min_radius,
                            double max_radius) {
    Random random(1);
    std::vector<Sphere> spheres(count);
    for (Sphere& sphere : spheres) {
        sphere = {glm::mix(low, high, random.in_cube(0.0, 1.0)),
                  static_cast<float>(random.uniform(min_radius, max_radius)),
                  random.in_cube(0.1, 1.0)};
    }
    return spheres;
}

std::vector<Sphere> sparks(std::size_t count, double min_radius, double max_radius) {
    return scatter(count, {-30.0, -1.5, -70.0}, {30.0, 10.3, -3.0}, min_radius, max_radius);
}

/// The GPU memory that a new Context holds after one frame.
std::size_t memory_for(const Shot& shot, BackEnd back_end) {
    ScopedContext fog;
    upload(fog, shot);
    const Canvas canvas(shot, back_end);
    check_ok(render_fog_spheres(fog, canvas.frame));
    return gpu_memory_bytes(fog);
}

} // namespace

TEST_SUITE_BEGIN("buckets");

TEST_CASE("a crowded tile keeps every sphere") {
    for (const std::size_t count : {31U, 32U, 33U, 200U, 2000U}) {
        CAPTURE(count);
        Shot shot;
        shot.spheres = scatter(count, {0.15, 0.15, -5.0}, {0.55, 0.55, -5.0}, 0.04, 0.1);
        shot.spheres.push_back({{0.0f, 0.0f, -5.0f}, 2.5f});
        const Image forwards = check_visible_shot(shot);
        std::reverse(shot.spheres.begin(), shot.spheres.end());
        CHECK((render(shot, BackEnd::raster) - forwards).peak() < 1e-5f * forwards.peak());
    }
}

TEST_CASE("spheres behind the camera crowd nothing out") {
    Shot shot;
    shot.spheres.insert(shot.spheres.begin(), 5000, {{0.0f, 0.0f, 50.0f}, 1.0f});
    check_visible_shot(shot);
}

TEST_CASE("thousands of spheres that each fill the view all count") {
    Shot shot;
    shot.size = {40, 36};
    shot.spheres = scatter(3000, {-2.0, -2.0, -4.0}, {2.0, 2.0, 0.0}, 6.0, 9.0);
    shot.surface = wall({0.0, 0.0, -6.0}, {0.5, 0.0, 1.0});
    check_visible_shot(shot);
}

TEST_CASE("the most spheres allowed all draw, on a Context's very first frame") {
    Shot shot;
    shot.size = {1280, 720};
    shot.lens = perspective(60.0, 1280.0 / 720.0, 0.1, 500.0);
    shot.spheres = sparks(max_spheres, 0.01, 0.06);
    shot.spheres.back() = {{0.0f, 0.0f, -2.0f}, 0.2f};
    shot.settings.intensity = 0.1f;

    // Too many for the reference to try on every pixel: it takes a lattice of them.
    const fog_reference::Reference reference(shot.explicit_frame(), shot.spheres);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        ScopedContext fog;
        const Image added = render(shot, back_end, fog);
        std::vector<fog_reference::Pixel> pixels;
        for (int y = 10; y < shot.size.y; y += 35) {
            for (int x = y % 9; x < shot.size.x; x += 9) {
                const glm::vec3 before = shot.background;
                pixels.push_back({{x, y}, 1.0f, before, before + glm::vec3(added.at(x, y))});
            }
        }
        const fog_reference::Verdict verdict = judge(reference, pixels);
        CHECK_MESSAGE(verdict.passed(), verdict.summary);
        CHECK(verdict.pixels_with_fog > pixels.size() / 4);
    }
}

TEST_CASE("counts past the limits are refused before any record is read") {
    const Shot shot = courtyard();
    Context& fog = host().fog();
    upload(fog, shot);
    const example::GlObject buffer = example::create_buffer(shot.spheres);
    for (const std::size_t excess : {std::size_t{1}, SIZE_MAX / 2}) {
        check_error(upload_spheres(fog, shot.spheres.data(), max_spheres + excess),
                    Code::limit_exceeded, std::to_string(max_spheres));
        check_error(use_sphere_buffer(fog, buffer, max_spheres + excess), Code::limit_exceeded,
                    std::to_string(max_spheres));
        check_error(upload_lights(fog, shot.lights.data(), max_lights + excess),
                    Code::limit_exceeded, std::to_string(max_lights));
    }
    const Canvas canvas(shot);
    check_frame(fog, shot, canvas.frame); // the sets from before are still there
}

TEST_CASE("the most lights allowed all draw") {
    Shot shot;
    shot.size = {320, 180};
    shot.spheres.clear();
    for (const Sphere& place : scatter(max_lights, {-90, -90, -60}, {90, 90, -40}, 0.1, 0.3)) {
        shot.lights.push_back({place.position, place.radius, place.color, 100.0f});
    }
    shot.lights.back().position = {0.0f, 0.0f, -3.0f};
    upload(host().fog(), shot);
    for (const BackEnd back_end : back_ends) {
        const Canvas canvas(shot, back_end);
        CHECK(check_frame(host().fog(), shot, canvas.frame).lit_count() > 1000);
    }
}

TEST_CASE("GPU memory at 4K stays within its budgets, and grows no faster than the spheres") {
    Shot shot;
    shot.size = {3840, 2160};
    shot.format.color = GL_R11F_G11F_B10F;
    shot.lens = perspective(60.0, 16.0 / 9.0, 0.1, 500.0);
    shot.spheres = scatter(42, {-12.0, -1.1, -40.0}, {12.0, 1.8, -5.0}, 1.8, 3.9);
    const std::size_t dithered = memory_for(shot, BackEnd::raster);
    shot.settings.dither = false; // so that this format blends, with no copy of the target
    const std::size_t garden = memory_for(shot, BackEnd::raster);
    CHECK(dithered - garden <= std::size_t{4} * 3840 * 2160);
    CHECK(garden >= 42 * sizeof(Sphere));
    CHECK(garden <= 4 * mebibyte);

    shot.spheres = sparks(100000, 0.03, 0.2);
    const std::size_t many = memory_for(shot, BackEnd::raster);
    CHECK(many <= 64 * mebibyte);
    shot.spheres.resize(10000);
    CHECK(many <= 10 * memory_for(shot, BackEnd::raster));
}

TEST_CASE("the caller's buffer is read in place, from any offset") {
    Shot shot = courtyard();
    Context& fog = host().fog();
    upload(fog, shot);
    const std::size_t bytes = shot.spheres.size() * sizeof(Sphere);
    for (const std::size_t offset : {0U, 16U, 48U, 272U}) {
        CAPTURE(offset);
        // The floats before and after the records would be bright spheres round the eye.
        const example::GlObject buffer = example::create_buffer(std::vector<float>(200, 1.0f));
        check_ok(use_sphere_buffer(fog, buffer, shot.spheres.size(), offset));
        for (const BackEnd back_end : back_ends) {
            shot.spheres[0].position.x += 0.1f;
            glNamedBufferSubData(buffer, static_cast<GLintptr>(offset),
                                 static_cast<GLsizeiptr>(bytes), shot.spheres.data());
            const Canvas canvas(shot, back_end);
            check_frame(fog, shot, canvas.frame);
        }
        destroy(fog);
        CHECK(glIsBuffer(buffer) == GL_TRUE);
        upload(fog, shot);
    }
}

TEST_CASE("a persistently mapped buffer can be used while it is mapped") {
    const Shot shot = courtyard();
    const auto bytes = static_cast<GLsizeiptr>(shot.spheres.size() * sizeof(Sphere));
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const example::GlObject buffer = example::create_buffer();
    glNamedBufferStorage(buffer, bytes, nullptr, access);
    std::copy(shot.spheres.begin(), shot.spheres.end(),
              static_cast<Sphere*>(glMapNamedBufferRange(buffer, 0, bytes, access)));
    upload(host().fog(), shot);
    check_ok(use_sphere_buffer(host().fog(), buffer, shot.spheres.size()));
    const Canvas canvas(shot);
    check_frame(host().fog(), shot, canvas.frame);
    upload(host().fog(), shot);
}

TEST_CASE("the heatmap shows how many glows each pixel evaluates") {
    Shot shot;
    shot.background = glm::vec4(0.0f);
    shot.settings.heatmap = true;
    CHECK(heatmap_color(0) == Vec3(0.0f));
    CHECK(heatmap_color(1) != heatmap_color(12));
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        for (const unsigned count : {1U, 3U, 12U}) {
            CAPTURE(count);
            shot.spheres.assign(count, {{0.35f, 0.35f, -5.0f}, 0.2f});
            const Image heatmap = render(shot, back_end);
            CHECK(glm::distance(Vec3(heatmap.at(143, 143)), heatmap_color(count)) < 1e-5f);
            CHECK(heatmap.lit_count() <= 32 * 32);
        }
        Shot hidden = shot;
        hidden.surface = wall({0.0, 0.0, -2.0});
        CHECK(render(hidden, back_end).lit_count() == 0);
    }
}

TEST_CASE("spheres just off screen cannot crowd tiles out of a small pool") {
    for (const std::size_t bytes : {2048U, 4096U}) {
        Options options;
        options.max_tile_pool_bytes = bytes;
        ScopedContext fog(options);
        for_each_seed(4, [&](Random& random) {
            Shot shot;
            shot.size = glm::ivec2(random.pick({40, 72})); // the last tiles mostly overhang
            shot.spheres.clear();
            for (int i = 0; i < 128; ++i) {
                const double x = i < 12 ? random.uniform(-2.5, 2.5) : random.uniform(3.5, 6.5);
                shot.spheres.push_back({{x, random.uniform(-2.5, i < 12 ? 2.5 : 6.5), -5.0}, 0.3f});
            }
            const Canvas canvas(shot);
            const Image before = canvas.read();
            upload(fog, shot);
            check_ok(render_fog_spheres(fog, canvas.frame));
            check_fog(shot, before, canvas.read());
        });
    }
}

TEST_SUITE_END;

} // namespace fog_test
