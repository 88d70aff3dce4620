// GL's queries of names, counts and sizes, as expressions.
#pragma once

#include <glad/gl.h>

#include <vector>

namespace fog_test {

inline GLuint query(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return static_cast<GLuint>(value);
}

inline GLuint query(GLenum name, GLuint index) {
    GLint value = 0;
    glGetIntegeri_v(name, index, &value);
    return static_cast<GLuint>(value);
}

/// One property of each active resource of one kind in the current program.
inline std::vector<GLuint> program_properties(GLenum kind, GLenum property) {
    const GLuint program = query(GL_CURRENT_PROGRAM);
    GLint count = 0;
    glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
    std::vector<GLuint> values(static_cast<std::size_t>(count));
    for (GLuint index = 0; index < values.size(); ++index) {
        GLint value = 0;
        glGetProgramResourceiv(program, kind, index, 1, &property, 1, nullptr, &value);
        values[index] = static_cast<GLuint>(value);
    }
    return values;
}

inline bool is_compatibility_profile() {
    return (query(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
}

} // namespace fog_test
