// A GL buffer that grows on demand.
//
// Buffers are bound to be edited, because direct state access to them is broken in Intel's Windows
// driver and some of NVIDIA's. All that edits one needs a ScopedBinding of gl::copy_write_buffer.
#pragma once

#include "../base/errors.hpp"
#include "driver.hpp"

#include <glm/common.hpp>

#include <cstddef>

namespace fog_spheres::detail {

/// The largest storage block that every GL takes.
inline constexpr std::size_t max_buffer_bytes = std::size_t{128} << 20U;

struct Buffer {
    const char* label;
    gl::Enum usage = gl::dynamic_draw; ///< gl::dynamic_copy if only the GPU writes it
    gl::Uint name = 0;
    std::size_t size = 0;
};

inline gl::Int64 buffer_parameter(const Driver& gl, gl::Uint buffer, gl::Enum name) {
    gl::Int64 value = 0;
    gl.get_named_buffer_parameteri64v(buffer, name, &value);
    return value;
}

FOG_SPHERES_COLD inline void release(const Driver& gl, Buffer& buffer) {
    gl.delete_buffers(1, &buffer.name);
    buffer = {buffer.label, buffer.usage};
}

FOG_SPHERES_COLD inline Result grow(const Driver& gl, Buffer& buffer, std::size_t size) {
    if (size > max_buffer_bytes)
        return failure(
            Code::limit_exceeded,
            {"\"", buffer.label,
             "\" would take over 128 MiB. Draw the viewport in parts, or draw fewer spheres."});
    // At least a quarter more than before, so that a slowly growing need seldom allocates.
    const std::size_t roomy = glm::clamp(buffer.size + buffer.size / 4, size, max_buffer_bytes);
    Buffer grown{buffer.label, buffer.usage, 0, (roomy + 255) / 256 * 256};
    gl.gen_buffers(1, &grown.name);
    gl.bind_buffer(gl::copy_write_buffer, grown.name);
    gl.object_label(gl::buffer, grown.name, -1, grown.label);
    gl.buffer_data(gl::copy_write_buffer, static_cast<gl::Size>(grown.size), nullptr, grown.usage);

    // Judged by the size, because glGetError would swallow the host's errors.
    if (buffer_parameter(gl, grown.name, gl::buffer_size) != static_cast<gl::Int64>(grown.size)) {
        release(gl, grown);
        return failure(Code::out_of_memory,
                       {"GL could not allocate ", size, " bytes for \"", buffer.label,
                        "\". Free some GPU memory, or draw fewer spheres and lights."});
    }
    release(gl, buffer);
    buffer = grown;
    return {};
}

/// Makes room for `size` bytes. Growing drops the contents; failing keeps them.
inline Result reserve(const Driver& gl, Buffer& buffer, std::size_t size) {
    return size <= buffer.size ? Result{} : grow(gl, buffer, size);
}

/// Replaces a part of the buffer, for which there is room.
inline void write_bytes(const Driver& gl, const Buffer& buffer, std::size_t offset,
                        const void* data, std::size_t size) {
    if (size == 0) return;
    gl.bind_buffer(gl::copy_write_buffer, buffer.name);
    // That driver does wait for a buffer that a copy reads, so one word is copied onto the first
    // that is about to be replaced. On Zink the same copy would cause the very fault.
    if (gl.dialect.overlooks_readers)
        gl.copy_buffer_sub_data(gl::copy_write_buffer, gl::copy_write_buffer, offset == 0 ? 4 : 0,
                                static_cast<gl::Size>(offset), 4);
    gl.buffer_sub_data(gl::copy_write_buffer, static_cast<gl::Size>(offset),
                       static_cast<gl::Size>(size), data);
}

inline void zero_first_bytes(const Driver& gl, const Buffer& buffer, gl::Size size) {
    gl.bind_buffer(gl::copy_write_buffer, buffer.name);
    gl.clear_buffer_sub_data(gl::copy_write_buffer, gl::r32ui, 0, size, gl::red_integer,
                             gl::unsigned_int_type, nullptr);
}

inline Result upload(const Driver& gl, Buffer& buffer, const void* data, std::size_t size) {
    FOG_SPHERES_TRY(reserve(gl, buffer, size));
    write_bytes(gl, buffer, 0, data, size);
    return {};
}

} // namespace fog_spheres::detail
