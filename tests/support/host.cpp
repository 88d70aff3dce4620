#include "support/host.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace fog_test {
namespace {

Host* current_host = nullptr;

void GLAD_API_PTR collect_complaint(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity,
                                    GLsizei /*length*/, const GLchar* message, const void* user) {
    const bool is_hint = type == GL_DEBUG_TYPE_PERFORMANCE || type == GL_DEBUG_TYPE_OTHER;
    if (severity == GL_DEBUG_SEVERITY_NOTIFICATION) return;
    if (is_hint && severity != GL_DEBUG_SEVERITY_HIGH) return;
    *static_cast<std::string*>(const_cast<void*>(user)) += std::string(message) + "\n";
}

example::ContextOptions with_debug(example::ContextOptions options) {
    options.debug = true;
    return options;
}

std::string lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return text;
}

} // namespace

ScopedContext::ScopedContext(const Options& options)
    : Context(example::HeadlessContext::get_proc_address, options) {}

ScopedContext::~ScopedContext() { destroy(*this); }

Host::Host(example::ContextOptions options)
    : outer_(current_host), gl_(with_debug(options)), fog_(std::in_place),
      empty_vertex_array_(example::create_vertex_array()) {
    current_host = this;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    glDebugMessageCallback(collect_complaint, &complaints_);
}

Host::~Host() {
    // These must go while their context is still the current one.
    fog_.reset();
    programs_.clear();
    empty_vertex_array_ = {};
    glDebugMessageCallback(nullptr, nullptr);
    current_host = outer_;
    if (outer_ != nullptr) outer_->gl_.make_current();
}

GLuint Host::program(const std::string& vertex_glsl, const std::string& fragment_glsl) {
    example::GlObject& program = programs_[vertex_glsl + fragment_glsl];
    if (program == 0) program = example::create_program(vertex_glsl, fragment_glsl);
    return program;
}

void Host::draw_triangle(GLuint program) const {
    glUseProgram(program);
    glBindVertexArray(empty_vertex_array_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindVertexArray(0);
    glUseProgram(0);
}

std::string Host::take_complaints() {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        complaints_ += "GL error " + std::to_string(error) + "\n";
    }
    return std::exchange(complaints_, {});
}

Host& host() { return *current_host; }

void check_ok(const Result& result) {
    const std::string message = result.message();
    CAPTURE(message);
    CHECK(result.code() == Code::ok);
    CHECK(host().take_complaints() == "");
}

void check_error(const Result& result, Code code, const std::string& word) {
    const std::string message = result.message();
    CAPTURE(message);
    CAPTURE(word);
    CHECK_FALSE(result);
    CHECK(result.code() == code);
    CHECK(lower_case(message).find(lower_case(word)) != std::string::npos);
    CHECK(host().take_complaints() == "");
}

} // namespace fog_test
