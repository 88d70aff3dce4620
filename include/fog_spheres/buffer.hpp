// A GL buffer that grows on demand.
#pragma once

#include "driver.hpp"

namespace fog_spheres::detail {

struct Buffer {
    const char* label;
    gl::Uint name = 0;
    std::size_t size = 0;
};

inline gl::Int64 buffer_parameter(const Driver& gl, gl::Uint buffer, gl::Enum name) {
    gl::Int64 value = 0;
    gl.get_named_buffer_parameteri64v(buffer, name, &value);
    return value;
}

inline void release(const Driver& gl, Buffer& buffer) {
    gl.delete_buffers(1, &buffer.name);
    buffer = {buffer.label};
}

/// Makes room for `size` bytes. Growing drops the contents; failing keeps them.
inline Result reserve(const Driver& gl, Buffer& buffer, std::size_t size) {
    if (size <= buffer.size) return {};
    // A quarter more than before, so that a slowly growing need seldom allocates.
    const std::size_t step = buffer.size + buffer.size / 4;
    Buffer grown{buffer.label, 0, ((size > step ? size : step) + 255) / 256 * 256};
    gl.create_buffers(1, &grown.name);
    gl.object_label(gl::buffer, grown.name, -1, grown.label);
    gl.named_buffer_data(grown.name, static_cast<gl::Size>(grown.size), nullptr, gl::dynamic_draw);

    // Judged by the size, because glGetError would swallow the host's errors.
    if (buffer_parameter(gl, grown.name, gl::buffer_size) != static_cast<gl::Int64>(grown.size)) {
        release(gl, grown);
        return {Code::out_of_memory,
                "GL could not allocate " + std::to_string(size) + " bytes for \"" + buffer.label +
                    "\". Free some GPU memory, or draw fewer spheres and lights."};
    }
    release(gl, buffer);
    buffer = grown;
    return {};
}

inline Result upload(const Driver& gl, Buffer& buffer, const void* data, std::size_t size) {
    if (Result result = reserve(gl, buffer, size); !result) return result;
    if (size > 0) gl.named_buffer_sub_data(buffer.name, 0, static_cast<gl::Size>(size), data);
    return {};
}

} // namespace fog_spheres::detail
