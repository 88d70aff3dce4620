// Guards that borrow the host's buffer binding points and give them back.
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

/// What is bound to a buffer target without an index. It is put back even when other state is not.
class ScopedBinding : Scoped {
  public:
    ScopedBinding(const Driver& gl, gl::Enum target, gl::Enum query)
        : Scoped(gl), target_(target), buffer_(gl.symbol(query)) {}
    ScopedBinding(const Driver& gl, const BufferTarget& kind)
        : ScopedBinding(gl, kind.target, kind.binding) {}
    /// For the two copy targets, which are their own queries.
    ScopedBinding(const Driver& gl, gl::Enum target) : ScopedBinding(gl, target, target) {}

    ~ScopedBinding() { driver().bind_buffer(target_, buffer_); }

  private:
    gl::Enum target_;
    gl::Uint buffer_;
};

/// Binds ranges to consecutive indices. That changes the binding without an index too.
inline void bind_ranges(const Driver& gl, const BufferTarget& kind, gl::Uint first,
                        const BufferRange* ranges, gl::Uint count) {
    for (gl::Uint i = 0; i < count; ++i) {
        const BufferRange& range = ranges[i];
        if (range.size == 0)
            gl.bind_buffer_base(kind.target, first + i, range.name);
        else
            gl.bind_buffer_range(kind.target, first + i, range.name,
                                 static_cast<gl::Size>(range.offset),
                                 static_cast<gl::Size>(range.size));
    }
}

/// The first indices of a buffer target.
template <gl::Uint Count>
class ScopedBuffers : Scoped {
  public:
    ScopedBuffers(const Driver& gl, const BufferTarget& kind, gl::Uint count = Count)
        : Scoped(gl), kind_(kind), count_(count), generic_(gl, kind) {
        for (gl::Uint i = 0; restores() && i < count; ++i) {
            saved_[i].name = gl.symbol(kind.binding, i);
            if (saved_[i].name == 0) continue;
            gl.get_integer64i_v(kind.start, i, &saved_[i].offset);
            gl.get_integer64i_v(kind.size, i, &saved_[i].size);
        }
    }

    void bind(const std::array<BufferRange, Count>& ranges) const {
        bind_ranges(driver(), kind_, 0, ranges.data(), count_);
    }

    ~ScopedBuffers() {
        if (restores()) bind(saved_);
    }

  private:
    BufferTarget kind_;
    gl::Uint count_;
    ScopedBinding generic_;
    std::array<BufferRange, Count> saved_{};
};

} // namespace fog_spheres::detail
