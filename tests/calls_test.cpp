// What no picture shows, checked on the GL calls themselves: cost, barriers and minimum limits.
#include "support/allocations.hpp"
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/hazards.hpp"
#include "support/random.hpp"
#include "support/watched.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using example::GlObject;

/// Frames that between them take every path of one set-up: few and many spheres, lights, and each
/// setting that could select another shader.
void render_every_kind_of_frame(Context& fog, const Canvas& canvas) {
    Random random(2);
    Shot shot = courtyard();
    const std::vector<Sphere> spheres = random_spheres(random, shot, 3000);
    for (const std::size_t sphere_count : {0U, 1U, 40U, 3000U}) {
        for (const std::size_t light_count : {0U, 2U}) {
            check_ok(upload_spheres(fog, spheres.data(), sphere_count));
            check_ok(upload_lights(fog, shot.lights.data(), light_count));
            std::array<Frame, 7> frames;
            frames.fill(canvas.frame);
            frames[1].projection = orthographic(4.0);
            frames[2].extinction = 0.1f;
            frames[3].anisotropy = 0.5f;
            frames[4].heatmap = true;
            frames[5].gamma = 2.2f;
            frames[6].logarithmic_depth = {100.0f};
            for (const Frame& frame : frames) check_ok(render_fog_spheres(fog, frame));
        }
    }
}

void check_program_limits() {
    const auto bindings = program_properties(GL_SHADER_STORAGE_BLOCK, GL_BUFFER_BINDING);
    CHECK(bindings.size() <= 7); // of 8, less the fragment output or the image
    for (const GLuint binding : bindings) {
        CHECK(binding < 8);
        CHECK(query(GL_SHADER_STORAGE_BUFFER_START, binding) % 256 == 0);
    }
    for (const GLuint read_by_vertex_stage :
         program_properties(GL_SHADER_STORAGE_BLOCK, GL_REFERENCED_BY_VERTEX_SHADER)) {
        CHECK(read_by_vertex_stage == 0);
    }
    for (const GLuint bytes : program_properties(GL_UNIFORM_BLOCK, GL_BUFFER_DATA_SIZE)) {
        CHECK(bytes <= 16384);
    }
}

void check_dispatch_limits(const Call& dispatch) {
    for (const std::int64_t groups : dispatch.arguments) CHECK(groups <= 65535);
    std::array<GLint, 3> size{};
    glGetProgramiv(query(GL_CURRENT_PROGRAM), GL_COMPUTE_WORK_GROUP_SIZE, size.data());
    CHECK(size[0] * size[1] * size[2] <= 1024);
    CHECK(size[2] <= 64);
}

} // namespace

TEST_SUITE_BEGIN("calls");

TEST_CASE_FIXTURE(Watched, "a frame with nothing in view does no GPU work") {
    Shot shot = courtyard();
    upload(fog, shot);
    shot.view = glm::translate(glm::dmat4(1.0), {0.0, 0.0, 30.0});
    for (const BackEnd back_end : back_ends) {
        Canvas canvas(shot, back_end);
        canvas.frame.depth_texture = 0;
        check_ok(render_fog_spheres(fog, canvas.frame));
        spy.calls.clear();
        check_ok(render_fog_spheres(fog, canvas.frame));
        CHECK(spy.names({"glDraw", "glDispatch", "glBlit", "glCopy", "glClear", "glMemoryBarrier",
                         "glTextureBarrier", "glBuffer"}) == "");
    }
}

TEST_CASE_FIXTURE(Watched, "a steady frame neither waits for the GPU nor allocates on it") {
    Random random(4);
    Shot shot = courtyard();
    shot.spheres = random_spheres(random, shot, 500);
    for (const BackEnd back_end : back_ends) {
        Canvas canvas(shot, back_end);
        const GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
        for (int frame = 0; frame < 8; ++frame) {
            if (frame == 2) spy.calls.clear();
            for (Sphere& sphere : shot.spheres) sphere.position.x += 0.1f;
            upload(fog, shot);
            check_ok(render_fog_spheres(fog, canvas.frame));
        }
        CHECK(spy.names({"glDispatchCompute"}) != "");
        CHECK(spy.names({"glFinish", "glClientWait", "glRead", "glGetTextureImage",
                         "glGetTextureSubImage", "glGetBuffer", "glGetNamedBuffer", "glMap",
                         "glGetQuery", "glGetError", "glCreate", "glGen", "glBufferData",
                         "glTextureStorage"}) == "");
    }
}

TEST_CASE("a steady frame allocates no CPU memory") {
    Random random(4);
    Shot shot = courtyard();
    Context& fog = host().fog();
    for (const int count : {1, 42, 5000}) {
        CAPTURE(count);
        shot.spheres = random_spheres(random, shot, count);
        for (const BackEnd back_end : back_ends) {
            const Canvas canvas(shot, back_end);
            const auto whole_frame = [&] {
                return upload_spheres(fog, shot.spheres.data(), shot.spheres.size()) &&
                       upload_lights(fog, shot.lights.data(), shot.lights.size()) &&
                       render_fog_spheres(fog, canvas.frame) && bind_transparency(fog, {});
            };
            CHECK(whole_frame()); // the first may allocate
            const long before = allocations_made();
            const bool succeeded = whole_frame();
            const long made = allocations_made() - before;
            CHECK(succeeded);
            CHECK(made == 0);
        }
    }
}

TEST_CASE_FIXTURE(Watched, "after compile_programs no frame of that set-up compiles") {
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        const Canvas canvas(courtyard(), back_end);
        Frame textures_only;
        textures_only.depth_texture = canvas.frame.depth_texture;
        textures_only.color_texture = canvas.frame.color_texture;
        check_ok(compile_programs(fog, textures_only));
        CHECK(spy.names({"glLinkProgram", "glCreateShaderProgram"}) != "");
        spy.calls.clear();
        render_every_kind_of_frame(fog, canvas);
        CHECK(spy.names({"glCompileShader", "glLinkProgram", "glCreateShaderProgram"}) == "");
    }
}

TEST_CASE_FIXTURE(Watched, "only tiles whose samples differ are shaded per sample") {
    Shot shot;
    shot.size = {128, 128};
    shot.format.samples = 4;
    shot.spheres = {{{0.0f, 0.0f, -5.0f}, 2.5f}};
    // A wall cuts the sphere everywhere, but its edge crosses only the second column of tiles.
    const auto left_of_edge = [](const Probe& probe) {
        return probe.pixel.x + 0.25 * probe.sample < 48.5;
    };
    shot.surface = nearest_of(wall({0.0, 0.0, -5.0}), where(left_of_edge, wall({0.0, 0.0, -4.5})));
    upload(fog, shot);
    const Canvas canvas(shot);
    const Image before = canvas.read();

    int draws = 0;
    spy.before = [&](const Call& call) { return !call.is({"glDraw"}) || draws++ == 0; };
    check_ok(render_fog_spheres(fog, canvas.frame)); // the per-sample draw comes first
    const Image after = canvas.read();
    CHECK(draws == 2);
    for (const int x : {24, 48, 80, 104}) CHECK((after.at(x, 64) != before.at(x, 64)) == (x == 48));
}

TEST_CASE_FIXTURE(Watched, "a barrier stands between each write by a shader and the next use") {
    constexpr GLbitfield uses_of_a_texture =
        GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
        GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT;
    HazardTracker tracker(spy);
    Random random(6);
    Shot shot = courtyard();
    for (int frame = 0; frame < 60; ++frame) {
        CAPTURE(frame);
        const BackEnd back_end = random.pick({BackEnd::raster, BackEnd::compute});
        shot.spheres = random_spheres(random, shot, random.pick({1, 40, 600}));
        shot.spheres[0] = {{random.uniform(-1.0, 1.0), 0.0, -3.0}, 0.5f};
        shot.lights.resize(random.pick({0U, 0U, 1U}), {{0.0f, 0.0f, -5.0f}, 1.0f});
        upload(fog, shot);
        const Canvas canvas(shot, back_end);
        check_ok(render_fog_spheres(fog, canvas.frame));
        if (back_end == BackEnd::compute) CHECK((tracker.unissued_bits() & uses_of_a_texture) == 0);
        if (random.chance(0.3)) {
            check_ok(bind_transparency(fog, {}));
            for (const GLuint binding : {0U, 1U, 2U}) tracker.read_storage(binding);
        }
    }
    CHECK(tracker.writes_seen() > 30);
}

TEST_CASE_FIXTURE(Watched, "depth that is still attached is fenced before it is drawn with") {
    Shot shot = courtyard();
    SUBCASE("among many glows") { shot.spheres.resize(300, shot.spheres[2]); }
    SUBCASE("with one small sphere") { shot = Shot(); }
    upload(fog, shot);
    const Canvas canvas(shot);
    spy.before = [&](const Call& call) {
        if (call.is({"glDraw"})) {
            CHECK(spy.names({"glTextureBarrier"}) != "");
            CHECK(glIsEnabled(GL_DEPTH_TEST) == GL_FALSE);
        }
        return true;
    };
    glEnable(GL_DEPTH_TEST);
    check_ok(render_fog_spheres(fog, canvas.frame));
    glDisable(GL_DEPTH_TEST);
    CHECK(spy.names({"glDraw"}) != "");
}

TEST_CASE_FIXTURE(Watched, "nothing asks for more than the specification's minimum limits") {
    spy.after = [](const Call& call) {
        const std::int64_t asked = call.is({"glGetIntegerv"}) ? call.arguments[0] : 0;
        if (asked == GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT ||
            asked == GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT) {
            *call.pointer<GLint>(1) = 256;
        }
        // A larger block may be used only where the driver offers it.
        if (asked == GL_MAX_UNIFORM_BLOCK_SIZE) *call.pointer<GLint>(1) = 16384;
    };
    spy.before = [](const Call& call) {
        if (call.is({"glBufferData"})) {
            CHECK(call.arguments[1] <= 128 << 20);
        }
        if (call.is({"glBindImageTexture"})) CHECK(call.arguments[0] < 8);
        if (call.name == "glDispatchCompute") check_dispatch_limits(call);
        if (call.runs_shaders()) check_program_limits();
        return !call.runs_shaders(); // only the calls matter, and running them all would be slow
    };

    Shot shot = courtyard();
    shot.format.color = GL_RGBA8;
    for (const BackEnd back_end : back_ends)
        render_every_kind_of_frame(fog, Canvas(shot, back_end));

    shot.size = {max_viewport_size, 64};
    shot.spheres.resize(max_spheres, shot.spheres[0]);
    shot.lights.resize(max_lights, shot.lights[0]);
    upload(fog, shot);
    const GlObject buffer = example::create_buffer(shot.spheres);
    for (const BackEnd back_end : back_ends) {
        const Canvas canvas(shot, back_end);
        check_ok(render_fog_spheres(fog, canvas.frame));
        check_ok(use_sphere_buffer(fog, buffer, max_spheres - 2, 48));
        check_ok(render_fog_spheres(fog, canvas.frame));
    }
}

TEST_CASE("a Context's destructor makes no GL call, so it may outlive the window") {
    GlSpy spy;
    std::optional<Context> fog(std::in_place, GlSpy::load);
    {
        const Host window;
        render(courtyard(), BackEnd::raster, *fog);
    }
    // Names count from 1 in every context, so a stray delete would hit one of these.
    const Host next_window;
    std::array<GlObject, 16> buffers;
    for (GlObject& buffer : buffers) buffer = example::create_buffer(4);
    spy.calls.clear();
    fog.reset();
    CHECK(spy.calls.empty());
    for (const GlObject& buffer : buffers) CHECK(glIsBuffer(buffer) == GL_TRUE);
}

TEST_SUITE_END;

} // namespace fog_test
