#include "support/hazards.hpp"

#include "support/gl_queries.hpp"

#include <doctest/doctest.h>

namespace fog_test {
namespace {

std::vector<char> contents_of(GLuint buffer) {
    GLint size = 0;
    glGetNamedBufferParameteriv(buffer, GL_BUFFER_SIZE, &size);
    std::vector<char> bytes(static_cast<std::size_t>(size));
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(buffer, 0, size, bytes.data());
    return bytes;
}

/// The buffer at the call's first target. The two copy targets are their own queries.
GLuint edited_by(const Call& call) { return query(static_cast<GLenum>(call.arguments[0])); }

} // namespace

HazardTracker::HazardTracker(GlSpy& spy) : spy_(spy) {
    spy.before = [this](const Call& call) {
        before(call);
        return true;
    };
    spy.after = [this](const Call& call) {
        if (call.is({"glDispatch"})) after_dispatch();
        if (call.is({"glBufferData"})) { // undefined contents may differ from read to read
            glClearNamedBufferData(edited_by(call), GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                                   nullptr);
        }
    };
}

HazardTracker::~HazardTracker() {
    spy_.before = nullptr;
    spy_.after = nullptr;
}

void HazardTracker::read_storage(GLuint binding) {
    const GLuint buffer = query(GL_SHADER_STORAGE_BUFFER_BINDING, binding);
    use(buffer, GL_SHADER_STORAGE_BARRIER_BIT);
    being_read_.insert(buffer);
}

void HazardTracker::before(const Call& call) {
    INFO(std::string(call.name));
    if (call.is({"glMemoryBarrier"})) {
        const auto bits = static_cast<GLbitfield>(call.arguments[0]);
        unissued_bits_ &= ~bits;
        for (auto& [buffer, owed] : owed_) owed &= ~bits;
        if ((bits & GL_SHADER_STORAGE_BARRIER_BIT) != 0) being_read_.clear();
    } else if (call.is({"glBufferData"})) {
        owed_.erase(edited_by(call)); // new storage
        being_read_.erase(edited_by(call));
    } else if (call.is({"glClearBuffer", "glCopyBuffer", "glBufferSubData"})) {
        use(edited_by(call), GL_BUFFER_UPDATE_BARRIER_BIT);
    } else if (call.runs_shaders()) {
        before_shaders_run(call);
    }
}

void HazardTracker::before_shaders_run(const Call& call) {
    read_by_earlier_calls_ = being_read_;
    contents_before_dispatch_.clear();
    for (const GLuint binding : program_properties(GL_SHADER_STORAGE_BLOCK, GL_BUFFER_BINDING)) {
        read_storage(binding);
        const GLuint buffer = query(GL_SHADER_STORAGE_BUFFER_BINDING, binding);
        if (buffer != 0) contents_before_dispatch_[buffer] = contents_of(buffer);
    }
    if (call.is({"glDispatch"})) return;
    for (const GLuint binding : program_properties(GL_UNIFORM_BLOCK, GL_BUFFER_BINDING)) {
        use(query(GL_UNIFORM_BUFFER_BINDING, binding), GL_UNIFORM_BARRIER_BIT);
    }
    use(query(GL_VERTEX_BINDING_BUFFER, 0), GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    if (call.name.find("Indirect") != std::string_view::npos) {
        use(query(GL_DRAW_INDIRECT_BUFFER_BINDING), GL_COMMAND_BARRIER_BIT);
    }
}

void HazardTracker::after_dispatch() {
    unissued_bits_ = GL_ALL_BARRIER_BITS;
    for (const auto& [buffer, contents] : contents_before_dispatch_) {
        if (contents_of(buffer) == contents) continue;
        CHECK_MESSAGE(read_by_earlier_calls_.count(buffer) == 0, "written while still being read");
        owed_[buffer] = GL_ALL_BARRIER_BITS;
        ++writes_seen_;
    }
}

void HazardTracker::use(GLuint buffer, GLbitfield barrier) {
    const GLbitfield missing_barrier = owed_[buffer] & barrier;
    CHECK(missing_barrier == 0);
}

} // namespace fog_test
