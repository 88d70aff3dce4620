// One bad sphere or light is reported and skipped, and spoils nothing else.
#include "support/canvas.hpp"
#include "support/fast_math.hpp"

#include <cfloat>
#include <cstring>

namespace fog_test {
namespace {

/// Where the bad record goes: an index that no message holds by chance.
constexpr std::size_t bad_index = 17;

template <class Record>
std::vector<Record> with_bad_record(std::vector<Record> records, const Record& bad) {
    Record invisible;
    invisible.intensity = 0.0f;
    records.insert(records.begin(), bad_index, invisible);
    records.insert(records.begin() + bad_index, bad);
    return records;
}

/// Copies of a good record with each float of its first `bytes` in turn made NaN or infinite.
template <class Record>
std::vector<Record> non_finite_copies(const Record& good, std::size_t bytes) {
    std::vector<Record> copies;
    for (std::size_t offset = 0; offset < bytes; offset += sizeof(float)) {
        for (const float poison : {NAN, INFINITY, -INFINITY}) {
            auto* copy = reinterpret_cast<unsigned char*>(&copies.emplace_back(good));
            std::memcpy(copy + offset, &poison, sizeof(poison));
        }
    }
    return copies;
}

std::vector<Sphere> bad_spheres() {
    std::vector<Sphere> spheres = non_finite_copies(Sphere{{0.0f, 0.0f, -3.0f}}, sizeof(Sphere));
    spheres.push_back({{0.0f, 0.0f, -3.0f}, -1.0f});
    return spheres;
}

std::vector<Light> bad_lights() {
    const Light good{{0.0f, 0.0f, -3.0f}, 5.0f, Vec3(1.0f), 90.0f, {1.0f, 0.0f, 0.0f}, 0.2f, 0.5f};
    std::vector<Light> lights = non_finite_copies(good, offsetof(Light, bounds));
    lights.emplace_back(good).range = -1.0f;
    lights.emplace_back(good).source_radius = -1.0f;
    lights.emplace_back(good).direction = Vec3(0.0f);
    lights.emplace_back(good).inner_cone_angle = -0.1f;
    lights.emplace_back(good).inner_cone_angle = 0.6f;
    lights.emplace_back(good).outer_cone_angle = 2.0f;
    lights.emplace_back(good).outer_cone_angle = 45.0f; // degrees, by mistake
    return lights;
}

void check_both_back_ends(const Shot& shot) {
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        const Canvas canvas(shot, back_end);
        check_frame(host().fog(), shot, canvas.frame);
    }
}

} // namespace

TEST_SUITE_BEGIN("bad glows");

TEST_CASE("a bad sphere is reported by index, and the rest draw") {
    Shot shot = courtyard();
    shot.lights.clear();
    upload(host().fog(), shot);
    for (const Sphere& bad : bad_spheres()) {
        const std::vector<Sphere> spheres = with_bad_record(shot.spheres, bad);
        check_error(upload_spheres(host().fog(), spheres.data(), spheres.size()),
                    Code::invalid_sphere, std::to_string(bad_index));
        check_both_back_ends(shot);
    }
}

TEST_CASE("a bad light is reported by index, and the rest draw") {
    Shot shot = courtyard();
    shot.size = {30, 21};
    upload(host().fog(), shot);
    for (const Light& bad : bad_lights()) {
        const std::vector<Light> lights = with_bad_record(shot.lights, bad);
        check_error(upload_lights(host().fog(), lights.data(), lights.size()), Code::invalid_light,
                    std::to_string(bad_index));
        check_both_back_ends(shot);
    }
}

TEST_CASE("bad records in the caller's buffer are skipped silently") {
    const Shot shot = courtyard();
    upload(host().fog(), shot);
    std::vector<Sphere> spheres = bad_spheres();
    spheres.insert(spheres.begin() + 9, shot.spheres.begin(), shot.spheres.end());
    const example::GlObject buffer = example::create_buffer(spheres);
    check_ok(use_sphere_buffer(host().fog(), buffer, spheres.size()));
    check_both_back_ends(shot);
    upload(host().fog(), shot);
}

TEST_CASE("bad input is still caught under -ffast-math") {
    const Shot shot = courtyard();
    const Canvas canvas(shot);
    const Image before = canvas.read();
    std::vector<Sphere> spheres = with_bad_record(shot.spheres, bad_spheres()[0]);
    std::vector<Light> lights = with_bad_record(shot.lights, bad_lights()[0]);
    for (const Sphere& bad : bad_spheres()) spheres.push_back(bad);
    for (const Light& bad : bad_lights()) lights.push_back(bad);
    glm::mat4 view = canvas.frame.view;
    const auto render_with_view = [&] {
        return render_with_fast_math(spheres.data(), spheres.size(), lights.data(), lights.size(),
                                     view, canvas.frame.projection);
    };

    const FastMathMessages messages = render_with_view();
    CHECK(messages.upload_spheres.find(std::to_string(bad_index)) != std::string::npos);
    CHECK(messages.upload_lights.find(std::to_string(bad_index)) != std::string::npos);
    CHECK(messages.render == "");
    view[3][1] = NAN;
    CHECK(render_with_view().render.find("view") != std::string::npos);
    check_fog(shot, before, canvas.read());
}

TEST_CASE("glows of no size or no intensity are simply invisible") {
    Shot shot;
    shot.size = {65, 65};
    shot.background = glm::vec4(0.0f);
    shot.spheres = {{{0.0f, 0.0f, -5.0f}, 0.0f},
                    {{0.0f, 0.0f, 0.0f}, 0.0f},
                    {{0.0f, 0.0f, -5.0f}, 1e-30f},
                    {{0.0f, 0.0f, -5.0f}, 1.0f, Vec3(1.0f), 0.0f}};
    shot.lights = {{{0.0f, 0.0f, -5.0f}, 3.0f, Vec3(1.0f), 0.0f},
                   {{0.0f, 0.0f, -5.0f}, 0.0f, Vec3(0.0f), 1.0f}};
    CHECK(check_shot(shot).lit_count() == 0);
}

TEST_CASE("a sphere of absurd size or place leaves the good ones as they are") {
    Shot shot = courtyard();
    Sphere& absurd = shot.spheres.emplace_back();
    SUBCASE("vast") { absurd = {{0.0f, 0.0f, -5.0f}, 1e30f}; }
    SUBCASE("as vast as a float can be") { absurd = {{0.0f, 0.0f, -5.0f}, FLT_MAX}; }
    SUBCASE("remote") { absurd = {{1e30f, 0.0f, -1e30f}, 1.0f}; }
    SUBCASE("minute, and at the eye") { absurd = {{0.0f, 0.0f, 0.0f}, 1e-30f}; }
    check_visible_shot(shot);
}

TEST_CASE("no finite input puts a NaN or an infinity in the target") {
    Shot shot;
    shot.size = {33, 33};
    shot.lens = perspective(60.0, 1.0, 0.1, infinity);
    shot.settings.ignore_clip_planes = true;
    for (const float size : {1e-38f, 1e-20f, 1.0f, 1e20f, FLT_MAX}) {
        for (const float distance : {0.0f, 1e-30f, 5.0f, 1e25f}) {
            for (const float brightness : {1.0f, FLT_MAX}) {
                CAPTURE(size);
                CAPTURE(distance);
                CAPTURE(brightness);
                const Vec3 place(0.0f, 0.0f, -distance);
                shot.spheres.assign(2, {place, size, {brightness, 0.0f, 1.0f}, brightness});
                const Light bulb{place, size, {brightness, 0.0f, 1.0f}, brightness};
                shot.lights.assign(3, bulb);
                shot.lights[1].source_radius = 0.0f;
                shot.lights[2].outer_cone_angle = 0.3f;
                for (const BackEnd back_end : back_ends) {
                    CHECK(std::isfinite(render(shot, back_end).peak()));
                }
            }
        }
    }
}

TEST_SUITE_END;

} // namespace fog_test
