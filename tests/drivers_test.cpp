// Drivers that are too old, lack a function, or fail to compile or allocate.
#include "support/canvas.hpp"
#include "support/gl_spy.hpp"

#include <set>

namespace fog_test {
namespace {

using example::HeadlessContext;

/// What the stand-in for an old driver claims to be.
struct Version {
    const char* text;
    GLint major_number;
    GLint minor_number;
} claimed;

const GLubyte* GLAD_API_PTR old_get_string(GLenum name) {
    return name == GL_VERSION ? reinterpret_cast<const GLubyte*>(claimed.text) : glGetString(name);
}

void GLAD_API_PTR old_get_integer(GLenum name, GLint* value) {
    glGetIntegerv(name, value);
    if (name == GL_MAJOR_VERSION) *value = claimed.major_number;
    if (name == GL_MINOR_VERSION) *value = claimed.minor_number;
}

GLADapiproc load_old_driver(std::string_view name) {
    if (name == "glGetString") return reinterpret_cast<GLADapiproc>(old_get_string);
    if (name == "glGetIntegerv") return reinterpret_cast<GLADapiproc>(old_get_integer);
    return HeadlessContext::get_proc_address(name.data());
}

/// Uploads and renders, and returns the first failure.
Result whole_frame(Context& fog, const Shot& shot, const Frame& frame) {
    Result result = upload_spheres(fog, shot.spheres.data(), shot.spheres.size());
    if (result) result = upload_lights(fog, shot.lights.data(), shot.lights.size());
    return result ? render_fog_spheres(fog, frame) : result;
}

/// Spoils the first call that `is_victim` accepts in a new Context's first frame, then in another's
/// the second, and so on. Each frame must fail cleanly, and the frame after it must be right.
void check_each_failure(BackEnd back_end, Code code, const std::string& word,
                        const std::function<bool(const Call&)>& is_victim,
                        const std::function<void(const Call&)>& spoil) {
    Shot shot = courtyard();
    shot.lights.resize(1);
    for (int victim = 0;; ++victim) {
        CAPTURE(back_end);
        CAPTURE(victim);
        Canvas canvas(shot, back_end);
        const example::GlObject renderbuffer = canvas.use_depth_renderbuffer(shot);
        const Image before = canvas.read();
        GlSpy spy;
        ScopedContext fog(GlSpy::load, {});
        int seen = 0;
        spy.before = [&](const Call& call) {
            const bool spoilt = is_victim(call) && seen++ == victim;
            if (spoilt) spoil(call);
            return !spoilt;
        };
        const Result result = whole_frame(fog, shot, canvas.frame);
        if (seen <= victim) {
            CHECK(victim > 0);
            return;
        }
        if (code == Code::compile_failed) host().take_complaints(); // the driver repeats its log
        check_error(result, code, word);
        CHECK(identical(canvas.read(), before));
        check_ok(whole_frame(fog, shot, canvas.frame));
        check_fog(shot, before, canvas.read());
    }
}

} // namespace

TEST_SUITE_BEGIN("drivers");

TEST_CASE("a GL older than 4.5, or OpenGL ES, is refused") {
    const Shot shot;
    const Canvas canvas(shot);
    for (const Version& version : {Version{"4.4.0 Vendor 1.0", 4, 4},
                                   {"3.3 (Core Profile)", 3, 3},
                                   {"2.1 Vendor", 0, 0},
                                   {"OpenGL ES 3.2 Vendor", 3, 2}}) {
        claimed = version;
        ScopedContext fog(load_old_driver, {});
        check_error(whole_frame(fog, shot, canvas.frame), Code::unsupported_gl, "4.5");
        check_error(render_fog_spheres(fog, canvas.frame), Code::unsupported_gl, "4.5");
    }
}

TEST_CASE("any missing function is reported by name, and never called") {
    std::set<std::string> wanted;
    const Context curious([&](const char* name) {
        wanted.insert(name);
        return HeadlessContext::get_proc_address(name);
    });
    REQUIRE(wanted.count("glDispatchCompute") == 1);

    wanted.erase("glMaxShaderCompilerThreadsKHR"); // which is optional

    const Shot shot;
    const Canvas canvas(shot);
    for (const std::string& missing : wanted) {
        CAPTURE(missing);
        // On Windows the library finds those of OpenGL 1.1 by itself.
        if (detail::gl::complete_lookup(nullptr, missing.c_str()) != nullptr) continue;
        const auto load = [&](const char* name) {
            return missing == name ? nullptr : HeadlessContext::get_proc_address(name);
        };
        ScopedContext fog(load, {});
        check_error(whole_frame(fog, shot, canvas.frame), Code::unsupported_gl, missing);
    }
}

TEST_CASE("a loader may return any kind of pointer") {
    ScopedContext fog(
        [](const char* name) {
            return reinterpret_cast<void*>(HeadlessContext::get_proc_address(name));
        },
        {});
    check_ok(create_buffers(fog));
}

TEST_CASE("a failed compile gives the driver's log, and the next frame tries again") {
    for (const BackEnd back_end : back_ends) {
        check_each_failure(
            back_end, Code::compile_failed, "no_such_variable",
            [](const Call& call) { return call.is({"glShaderSource"}); },
            [](const Call& call) {
                const char* glsl = "#version 450\nvoid main() { no_such_variable = 1; }";
                glShaderSource(static_cast<GLuint>(call.arguments[0]), 1, &glsl, nullptr);
            });
    }
}

TEST_CASE("a failed allocation is reported, and the next frame tries again") {
    for (const BackEnd back_end : back_ends) {
        check_each_failure(
            back_end, Code::out_of_memory, "allocate",
            [](const Call& call) {
                return call.is({"glBufferData", "glTextureStorage"});
            },
            [](const Call&) {});
    }
}

TEST_SUITE_END;

} // namespace fog_test
