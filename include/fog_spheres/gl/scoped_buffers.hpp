// A guard that borrows the host's buffer binding points and gives them back.
#pragma once

#include "scoped.hpp"

#include <array>

namespace fog_spheres::detail {

/// Part of a buffer. A size of 0 is all of it.
struct BufferRange {
    gl::Uint name = 0;
    gl::Int64 offset = 0;
    gl::Int64 size = 0;
};

/// An indexed buffer target, and the queries for what is bound to it.
struct BufferTarget {
    gl::Enum target;
    gl::Enum binding;
    gl::Enum start;
    gl::Enum size;
};

inline constexpr BufferTarget storage_buffers{
    gl::shader_storage_buffer, gl::shader_storage_buffer_binding, gl::shader_storage_buffer_start,
    gl::shader_storage_buffer_size};
inline constexpr BufferTarget uniform_buffers{gl::uniform_buffer, gl::uniform_buffer_binding,
                                              gl::uniform_buffer_start, gl::uniform_buffer_size};

/// Binds ranges to consecutive indices, and leaves the target's generic binding as it was.
inline void bind_ranges(const Driver& gl, const BufferTarget& kind, gl::Uint first,
                        const BufferRange* ranges, gl::Uint count) {
    const gl::Uint generic = gl.symbol(kind.binding);
    for (gl::Uint i = 0; i < count; ++i) {
        const BufferRange& range = ranges[i];
        if (range.size == 0)
            gl.bind_buffer_base(kind.target, first + i, range.name);
        else
            gl.bind_buffer_range(kind.target, first + i, range.name,
                                 static_cast<gl::Size>(range.offset),
                                 static_cast<gl::Size>(range.size));
    }
    gl.bind_buffer(kind.target, generic);
}

/// The first indices of a buffer target.
template <gl::Uint Count>
class ScopedBuffers : Scoped {
  public:
    ScopedBuffers(const Driver& gl, const BufferTarget& kind,
                  const std::array<BufferRange, Count>& ours, gl::Uint count = Count)
        : Scoped(gl), kind_(kind), count_(count) {
        for (gl::Uint i = 0; restores() && i < count; ++i) {
            saved_[i].name = gl.symbol(kind.binding, i);
            if (saved_[i].name == 0) continue;
            gl.get_integer64i_v(kind.start, i, &saved_[i].offset);
            gl.get_integer64i_v(kind.size, i, &saved_[i].size);
        }
        bind_ranges(gl, kind, 0, ours.data(), count);
    }

    ~ScopedBuffers() {
        if (restores()) bind_ranges(driver(), kind_, 0, saved_.data(), count_);
    }

  private:
    BufferTarget kind_;
    gl::Uint count_;
    std::array<BufferRange, Count> saved_{};
};

/// The buffer of indirect dispatches.
class ScopedDispatches : Scoped {
  public:
    ScopedDispatches(const Driver& gl, gl::Uint buffer)
        : Scoped(gl), saved_(restores() ? gl.symbol(gl::dispatch_indirect_buffer_binding) : 0) {
        gl.bind_buffer(gl::dispatch_indirect_buffer, buffer);
    }

    ~ScopedDispatches() {
        if (restores()) driver().bind_buffer(gl::dispatch_indirect_buffer, saved_);
    }

  private:
    gl::Uint saved_;
};

} // namespace fog_spheres::detail
