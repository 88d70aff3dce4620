// The C interface must draw what the C++ does, and be safe with structs of other sizes.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"

#include <fog_spheres.h>
#include <fog_spheres/c/convert.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cstring>

namespace fog_test {
namespace {

using detail::c::to_c;

Result from_c(const fog_spheres_result& result) {
    return {static_cast<Code>(result.code), result.message};
}

fog_spheres_gl_function load(const char* name, void* /*user*/) {
    return example::HeadlessContext::get_proc_address(name);
}

struct CContext {
    explicit CContext(const fog_spheres_options* options = nullptr) {
        check_ok(from_c(fog_spheres_new_context(load, nullptr, options, &fog)));
    }
    CContext(const CContext&) = delete;
    ~CContext() {
        fog_spheres_destroy(fog);
        fog_spheres_delete_context(fog);
    }
    operator fog_spheres_context*() const { return fog; }

    fog_spheres_context* fog = nullptr;
};

template <class C, class Cpp>
C sized(const Cpp& cpp) {
    C c = to_c<C>(cpp);
    c.struct_size = sizeof(c);
    return c;
}

template <class C, class Cpp>
std::vector<C> all_sized(const std::vector<Cpp>& elements) {
    std::vector<C> converted(elements.size());
    std::transform(elements.begin(), elements.end(), converted.begin(), sized<C, Cpp>);
    return converted;
}

void upload(const CContext& fog, const Shot& shot) {
    std::vector<fog_spheres_sphere> spheres(shot.spheres.size());
    std::transform(shot.spheres.begin(), shot.spheres.end(), spheres.begin(),
                   to_c<fog_spheres_sphere, Sphere>);
    const auto lights = all_sized<fog_spheres_light>(shot.lights);
    check_ok(from_c(fog_spheres_upload_spheres(fog, spheres.data(), spheres.size())));
    check_ok(from_c(fog_spheres_upload_lights(fog, lights.data(), lights.size())));
}

/// Stands for a value of any type, so that the fields of a struct can be counted.
struct Anything {
    template <class Field>
    operator Field&() const;
};

template <class Struct, class... Fields>
constexpr int count_fields(long /*worse match*/) {
    return sizeof...(Fields);
}

template <class Struct, class... Fields>
constexpr auto count_fields(int /*better match*/) -> decltype(Struct{Fields{}..., Anything{}}, 0) {
    return count_fields<Struct, Fields..., Anything>(0);
}

/// `other_bytes` are those of `struct_size`, if the struct has one.
template <class C, class Cpp>
void check_all_fields_are_paired(std::size_t other_bytes) {
    C c{};
    Cpp cpp;
    int fields = 0;
    std::size_t c_bytes = other_bytes;
    detail::c::pair_fields(c, cpp, [&](auto&... paired) {
        const std::array sizes{sizeof(paired)...};
        for (std::size_t i = 0; i + 1 < sizes.size(); ++i) c_bytes += sizes[i];
        ++fields;
    });
    CHECK(c_bytes == sizeof(C)); // which also rules out padding
    CHECK(fields == count_fields<Cpp>(0));
}

} // namespace

TEST_SUITE_BEGIN("C");

TEST_CASE("the headers, the C library and the build agree on the version") {
    CHECK(fog_spheres_version() == FOG_SPHERES_VERSION);
    CHECK(std::to_string(FOG_SPHERES_VERSION / 10000) + "." +
              std::to_string(FOG_SPHERES_VERSION / 100 % 100) + "." +
              std::to_string(FOG_SPHERES_VERSION % 100) ==
          FOG_PROJECT_VERSION);
}

TEST_CASE("no field is missing from either language") {
    check_all_fields_are_paired<fog_spheres_sphere, Sphere>(0);
    check_all_fields_are_paired<fog_spheres_sun, Sun>(0);
    check_all_fields_are_paired<fog_spheres_air, Air>(0);
    check_all_fields_are_paired<fog_spheres_noise, Noise>(0);
    check_all_fields_are_paired<fog_spheres_viewport, Viewport>(0);
    check_all_fields_are_paired<fog_spheres_depth_range, DepthRange>(0);
    check_all_fields_are_paired<fog_spheres_depth_convention, DepthConvention>(0);
    check_all_fields_are_paired<fog_spheres_logarithmic_depth, LogarithmicDepth>(0);
    check_all_fields_are_paired<fog_spheres_light, Light>(4);
    check_all_fields_are_paired<fog_spheres_mist, Mist>(4);
    check_all_fields_are_paired<fog_spheres_shadow_map, ShadowMap>(4);
    check_all_fields_are_paired<fog_spheres_frame, Frame>(4);
    check_all_fields_are_paired<fog_spheres_diagnosis, Diagnosis>(4);
    check_all_fields_are_paired<fog_spheres_options, Options>(4);
    check_all_fields_are_paired<fog_spheres_transparency_bindings, TransparencyBindings>(4);
}

TEST_CASE("no field of version 1.1 has moved") {
    // Programs that are already built rely on these. A new field goes at the end.
    CHECK(offsetof(fog_spheres_light, bounds) == 64);
    CHECK(offsetof(fog_spheres_mist, noise) == 96);
    CHECK(offsetof(fog_spheres_shadow_map, depth_convention.reversed) == 136);
    CHECK(offsetof(fog_spheres_frame, sphere_buffer_may_darken) == 372);
    CHECK(offsetof(fog_spheres_options, max_tile_pool_bytes) == 8);
    CHECK(offsetof(fog_spheres_transparency_bindings, first_texture_unit) == 16);
    CHECK(offsetof(fog_spheres_diagnosis, suggested_scattering) == 2104);
    CHECK(sizeof(fog_spheres_result) == 512);
}

TEST_CASE("the defaults are those of C++, also behind a has_ field") {
    fog_spheres_frame frame;
    fog_spheres_default_frame(&frame, sizeof(frame));
    CHECK(frame.struct_size == sizeof(frame));
    CHECK(frame.scattering == Frame{}.scattering);
    CHECK(frame.dither == 1);
    CHECK(frame.air.distance == Air{}.distance);
    CHECK(frame.has_sun == 0);
    CHECK(frame.sun.direction[1] == -1.0f);

    fog_spheres_light light;
    fog_spheres_default_light(&light, sizeof(light));
    CHECK(light.outer_cone_angle == FOG_SPHERES_POINT_LIGHT_ANGLE);
    CHECK(light.has_bounds == 0);
    CHECK(light.bounds[5] == 1.0f);

    fog_spheres_sphere sphere;
    fog_spheres_default_sphere(&sphere);
    CHECK(sphere.radius == Sphere{}.radius);
    fog_spheres_mist mist;
    fog_spheres_default_mist(&mist, sizeof(mist));
    CHECK(mist.density == Mist{}.density);
    fog_spheres_options options;
    fog_spheres_default_options(&options, sizeof(options));
    CHECK(options.max_tile_pool_bytes == Options{}.max_tile_pool_bytes);
}

TEST_CASE("C draws the right picture, in one call or in two") {
    Shot shot = courtyard();
    shot.viewport = Viewport{3, 5, 60, 40};
    shot.convention = reversed_zero_to_one;
    shot.settings.extinction = 0.05f;
    const CContext fog;
    upload(fog, shot);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        const Canvas canvas(shot, back_end);
        const Image before = canvas.read();
        auto frame = sized<fog_spheres_frame>(canvas.frame);
        frame.depth_convention = {};
        check_ok(from_c(fog_spheres_capture_depth_convention(fog, &frame)));
        Convention{}.apply();
        if (back_end == BackEnd::raster) {
            check_ok(from_c(fog_spheres_render(fog, &frame)));
        } else {
            check_ok(from_c(fog_spheres_build_buckets(fog, &frame)));
            check_ok(from_c(fog_spheres_draw_tiles(fog)));
        }
        check_fog(shot, before, canvas.read());
    }
}

TEST_CASE("C draws the same air, mist, sun and shadows as C++, and diagnoses them") {
    Shot shot = courtyard();
    shot.settings.sun = Sun{};
    shot.settings.air.density = 0.01f;
    Mist bank;
    bank.transform[3].z = -4.0f;
    bank.shape = Shape::box;
    const std::vector<Mist> mists{Mist{}, bank};
    const example::GlObject depth = example::create_texture_2d(GL_DEPTH_COMPONENT32F, 8, 8);
    const float halfway = 0.5f;
    glClearTexImage(depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &halfway);
    ShadowMap roof{sun_light, depth};
    roof.view_projection = glm::ortho(-9.0f, 9.0f, -9.0f, 9.0f, -9.0f, 9.0f) *
                           glm::lookAt(glm::vec3(0.0f), {0.0f, -1.0f, 0.0f}, {0.0f, 0.0f, 1.0f});

    ScopedContext cpp_fog;
    const Canvas cpp_canvas(shot);
    upload(cpp_fog, Shot{});
    check_ok(upload_mist(cpp_fog, mists.data(), mists.size()));
    check_ok(use_shadow_maps(cpp_fog, &roof, 1));
    check_ok(render_fog_spheres(cpp_fog, cpp_canvas.frame));
    Diagnosis expected;
    check_ok(diagnose(cpp_fog, expected, 1e-3f));

    const CContext fog;
    const Canvas canvas(shot);
    const auto c_mists = all_sized<fog_spheres_mist>(mists);
    const auto c_roof = sized<fog_spheres_shadow_map>(roof);
    const auto frame = sized<fog_spheres_frame>(canvas.frame);
    CHECK(c_roof.light == FOG_SPHERES_SUN_LIGHT);
    upload(fog, Shot{});
    check_ok(from_c(fog_spheres_upload_mist(fog, c_mists.data(), c_mists.size())));
    check_ok(from_c(fog_spheres_use_shadow_maps(fog, &c_roof, 1)));
    check_ok(from_c(fog_spheres_render(fog, &frame)));
    CHECK((canvas.read() - cpp_canvas.read()).peak() < 1e-4f);

    fog_spheres_diagnosis diagnosis;
    fog_spheres_default_diagnosis(&diagnosis, sizeof(diagnosis));
    check_ok(from_c(fog_spheres_diagnose(fog, &diagnosis, 1e-3f)));
    CHECK((diagnosis.findings & FOG_SPHERES_FINDING_TOO_BRIGHT) != 0);
    CHECK(diagnosis.shadow_maps == 1);
    CHECK(std::string(diagnosis.text) == expected.text);
    CHECK(fog_spheres_suggest_scattering(3, 9, 20) ==
          doctest::Approx(suggest_scattering(3, 9, 20)));
}

TEST_CASE("a struct from an older header is not overrun, and its missing fields are defaults") {
    constexpr std::size_t old_size = offsetof(fog_spheres_frame, depth_texture);
    constexpr unsigned char poison = 0xff;
    fog_spheres_frame frame;
    std::memset(&frame, poison, sizeof(frame));
    fog_spheres_default_frame(&frame, old_size);

    Shot shot;
    const Frame wanted = shot.frame();
    std::memcpy(frame.view, &wanted.view, sizeof(frame.view));
    std::memcpy(frame.projection, &wanted.projection, sizeof(frame.projection));

    // Lights that end after their intensity, packed with no gaps.
    struct OldLight {
        std::uint32_t struct_size;
        Vec3 position;
        float range;
        Vec3 color;
        float intensity;
    };
    shot.lights = {{{-1, 0, -4}, 2.0f, {1, 0, 0}, 90.0f}, {{1, 0, -4}, 1.5f, {0, 1, 0}, 70.0f}};
    std::vector<OldLight> lights;
    for (const Light& light : shot.lights)
        lights.push_back(
            {sizeof(OldLight), light.position, light.range, light.color, light.intensity});

    const CContext fog;
    upload(fog, Shot{});
    check_ok(from_c(fog_spheres_upload_lights(
        fog, reinterpret_cast<const fog_spheres_light*>(lights.data()), lights.size())));
    const Canvas canvas(shot);
    const Image before = canvas.read();
    check_ok(from_c(fog_spheres_capture_depth_convention(fog, &frame)));
    check_ok(from_c(fog_spheres_render(fog, &frame)));
    check_fog(shot, before, canvas.read());

    const auto* bytes = reinterpret_cast<const unsigned char*>(&frame);
    CHECK(std::count(bytes + old_size, bytes + sizeof(frame), poison) == sizeof(frame) - old_size);
}

TEST_CASE("a struct that was never filled, or is newer than the library, is refused") {
    const CContext fog;
    for (const std::size_t size : {std::size_t{0}, std::size_t{6}, sizeof(fog_spheres_frame) + 4}) {
        fog_spheres_frame frame{};
        frame.struct_size = static_cast<std::uint32_t>(size);
        check_error(from_c(fog_spheres_render(fog, &frame)), Code::invalid_argument,
                    "fog_spheres_default_frame");
    }
    auto lights = all_sized<fog_spheres_light>(std::vector<Light>(3));
    lights[2].struct_size = 0;
    check_error(from_c(fog_spheres_upload_lights(fog, lights.data(), 3)), Code::invalid_argument,
                "Element 2");

    const fog_spheres_options options{};
    fog_spheres_context* made = fog;
    check_error(from_c(fog_spheres_new_context(load, nullptr, &options, &made)),
                Code::invalid_argument, "struct_size");
    CHECK(made == nullptr);
}

TEST_CASE("null pointers are refused, and the errors of C++ come through") {
    const CContext fog;
    fog_spheres_context* made = nullptr;
    const auto check_null = [](const fog_spheres_result& result) {
        check_error(from_c(result), Code::invalid_argument, "null");
    };
    check_null(fog_spheres_new_context(nullptr, nullptr, nullptr, &made));
    check_null(fog_spheres_new_context(load, nullptr, nullptr, nullptr));
    check_null(fog_spheres_create_buffers(nullptr));
    check_null(fog_spheres_render(fog, nullptr));
    check_null(fog_spheres_upload_spheres(fog, nullptr, 1));
    check_null(fog_spheres_upload_lights(fog, nullptr, 1));
    check_ok(from_c(fog_spheres_upload_lights(fog, nullptr, 0)));

    auto light = sized<fog_spheres_light>(Light{});
    check_error(from_c(fog_spheres_upload_lights(fog, &light, SIZE_MAX)), Code::limit_exceeded,
                "lights");
    light.range = -1.0f;
    check_error(from_c(fog_spheres_upload_lights(fog, &light, 1)), Code::invalid_light, "range");
    check_error(from_c(fog_spheres_draw_tiles(fog)), Code::out_of_order, "build_buckets");
    check_error(from_c(fog_spheres_use_sphere_buffer(fog, 1, 1, 8)), Code::invalid_argument,
                "byte_offset");
}

TEST_CASE("C gets the GLSL for transparent surfaces, and its bindings") {
    const TransparencyBindings wanted{3, 4};
    const auto bindings = sized<fog_spheres_transparency_bindings>(wanted);
    std::size_t size = 0;
    check_ok(from_c(fog_spheres_transparency_glsl(&bindings, nullptr, 0, &size)));
    std::vector<char> text(size, 'x');
    check_error(from_c(fog_spheres_transparency_glsl(&bindings, text.data(), size - 1, &size)),
                Code::invalid_argument, "capacity");
    check_ok(from_c(fog_spheres_transparency_glsl(&bindings, text.data(), size, &size)));
    REQUIRE(text.back() == '\0');
    CHECK(text.data() == transparency_glsl(wanted));

    const Shot shot;
    const Canvas canvas(shot);
    const CContext fog;
    upload(fog, shot);
    const auto frame = sized<fog_spheres_frame>(canvas.frame);
    check_ok(from_c(fog_spheres_render(fog, &frame)));
    glBindBufferBase(GL_UNIFORM_BUFFER, wanted.uniform_buffer, 0);
    check_ok(from_c(fog_spheres_bind_transparency(fog, &bindings)));
    CHECK(query(GL_UNIFORM_BUFFER_BINDING, wanted.uniform_buffer) != 0);
}

TEST_CASE("C sets up and tears down") {
    const CContext fog;
    CHECK(fog_spheres_gpu_memory_bytes(fog) == 0);
    check_ok(from_c(fog_spheres_create_buffers(fog)));
    CHECK(fog_spheres_gpu_memory_bytes(fog) > 0);
    check_ok(from_c(fog_spheres_destroy(fog)));
    CHECK(fog_spheres_gpu_memory_bytes(fog) == 0);

    auto frame = sized<fog_spheres_frame>(Frame{});
    frame.depth_texture = 0xdead;
    check_error(from_c(fog_spheres_compile_programs(fog, &frame)), Code::invalid_depth,
                "depth_texture");

    Vec3 color(-1.0f);
    fog_spheres_heatmap_color(7, &color.x);
    CHECK(color == heatmap_color(7));
}

TEST_SUITE_END();

} // namespace fog_test
