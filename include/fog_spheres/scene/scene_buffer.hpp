// The one buffer that holds all of the scene but the spheres, so that it takes one binding point.
#pragma once

#include "../gl/buffer.hpp"
#include "../gl/scoped_buffers.hpp"
#include "../shared/shader.generated.hpp"

#include <array>
#include <vector>

namespace fog_spheres::detail {

enum class Part { lights, bounds, mists, tables, maps };

class SceneBuffer {
  public:
    Buffer buffer{"fog_spheres scene"};

    /// Where a part starts, in vec4s.
    [[nodiscard]] int first_vector(Part part) const {
        return static_cast<int>(starts_[index(part)] / sizeof(glsl::vec4));
    }

    /// Makes room for a part. All of them keep their contents, whether or not it fails.
    template <class Record>
    Result reserve_for(const Driver& gl, Part part, const std::vector<Record>& records) {
        const std::size_t bytes = records.size() * sizeof(Record);
        return bytes <= room(index(part)) ? Result{} : grow_part(gl, index(part), bytes);
    }

    /// Replaces a part, for which there is room.
    template <class Record>
    void write(const Driver& gl, Part part, const std::vector<Record>& records) const {
        write_bytes(gl, buffer, starts_[index(part)], records.data(),
                    records.size() * sizeof(Record));
    }

  private:
    static std::size_t index(Part part) { return static_cast<std::size_t>(part); }
    [[nodiscard]] std::size_t room(std::size_t part) const {
        return starts_[part + 1] - starts_[part];
    }

    FOG_SPHERES_COLD Result grow_part(const Driver& gl, std::size_t part, std::size_t bytes) {
        // A quarter more, so that a slowly growing need seldom allocates.
        const std::size_t gap = (bytes + bytes / 4 - room(part) + 15) / 16 * 16;
        Buffer grown{buffer.label};
        FOG_SPHERES_TRY(grow(gl, grown, starts_.back() + gap));
        const ScopedBinding source(gl, gl::copy_read_buffer);
        gl.bind_buffer(gl::copy_read_buffer, buffer.name);
        gl.bind_buffer(gl::copy_write_buffer, grown.name);
        const auto copy = [&](std::size_t from, std::size_t to, std::size_t size) {
            gl.copy_buffer_sub_data(gl::copy_read_buffer, gl::copy_write_buffer,
                                    static_cast<gl::Size>(from), static_cast<gl::Size>(to),
                                    static_cast<gl::Size>(size));
        };
        const std::size_t split = starts_[part + 1];
        copy(0, 0, split);
        copy(split, split + gap, starts_.back() - split);
        release(gl, buffer);
        buffer = grown;
        for (std::size_t i = part + 1; i < starts_.size(); ++i) starts_[i] += gap;
        return {};
    }

    std::array<std::size_t, 6> starts_{}; ///< of each part, in bytes, and then the end of the last
};

static_assert(sizeof(glsl::FsLight) == glsl::FS_LIGHT_VECTORS * sizeof(glsl::vec4));
static_assert(sizeof(glsl::FsAffine) == glsl::FS_AFFINE_VECTORS * sizeof(glsl::vec4));
static_assert(sizeof(glsl::FsMist) == glsl::FS_MIST_VECTORS * sizeof(glsl::vec4));
static_assert(sizeof(glsl::FsTable) == glsl::FS_TABLE_VECTORS * sizeof(glsl::vec4));
static_assert(sizeof(glsl::FsMap) == glsl::FS_MAP_VECTORS * sizeof(glsl::vec4));

} // namespace fog_spheres::detail
