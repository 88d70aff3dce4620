// How many programs there are, and what a driver says about a broken one.
#include "support/canvas.hpp"
#include "support/gl_spy.hpp"

#include <algorithm>

namespace fog_test {

TEST_SUITE_BEGIN("programs");

TEST_CASE("no set-up has more programs than the budget, whatever its frames use") {
    constexpr long raster_budget = 46;
    constexpr long compute_budget = 25;
    Shot multisampled = courtyard();
    multisampled.format.samples = 4;
    const auto count_programs = [](const Canvas& canvas) {
        GlSpy spy;
        ScopedContext fog(GlSpy::load, {});
        check_ok(compile_programs(fog, canvas.frame));
        return std::count_if(spy.calls.begin(), spy.calls.end(),
                             [](const Call& call) { return call.is({"glLinkProgram"}); });
    };
    CHECK(count_programs(Canvas(courtyard(), BackEnd::raster)) <= raster_budget);
    CHECK(count_programs(Canvas(multisampled, BackEnd::raster)) <= raster_budget);
    CHECK(count_programs(Canvas(courtyard(), BackEnd::compute)) <= compute_budget);
}

TEST_CASE("on an sRGB target the two stages compile what one call does") {
    Shot shot = courtyard();
    shot.format = {GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT32F, 4};
    const Canvas canvas(shot);
    GlSpy spy;
    ScopedContext fog(GlSpy::load, {});
    upload(fog, shot);
    glEnable(GL_FRAMEBUFFER_SRGB);
    check_ok(render_fog_spheres(fog, canvas.frame));
    CHECK(spy.names({"glLinkProgram"}) != "");
    spy.calls.clear();
    check_ok(build_buckets(fog, canvas.frame));
    check_ok(draw_tiles(fog));
    glDisable(GL_FRAMEBUFFER_SRGB);
    CHECK(spy.names({"glLinkProgram"}) == "");
}

TEST_CASE("a driver's error names the shader's file and line") {
    const Shot shot = courtyard();
    const Canvas canvas(shot, BackEnd::compute);
    GlSpy spy;
    ScopedContext fog(GlSpy::load, {});
    upload(fog, shot);
    std::ptrdiff_t broken_line = 0;
    spy.before = [&](const Call& call) {
        if (!call.is({"glShaderSource"})) return true;
        std::string glsl = *call.pointer<const char*>(2);
        const std::size_t at = glsl.find("return h2 * h2;");
        REQUIRE(at != std::string::npos);
        const std::size_t file = glsl.rfind("#line", at);
        broken_line = std::count(&glsl[file], &glsl[at], '\n');
        const char* broken = glsl.insert(at, "no_such_variable = 1; ").c_str();
        glShaderSource(static_cast<GLuint>(call.arguments[0]), 1, &broken, nullptr);
        return false;
    };
    const Result result = render_fog_spheres(fog, canvas.frame);
    host().take_complaints(); // the driver repeats its log
    check_error(result, Code::compile_failed,
                "shaders/emitters/sphere.glsl:" + std::to_string(broken_line));
}

TEST_SUITE_END;

} // namespace fog_test
