// The spheres: checked and uploaded, or borrowed from the caller's buffer.
#pragma once

#include "../base/numbers.hpp"
#include "../gl/buffer.hpp"
#include "../gl/scoped_buffers.hpp"
#include "../shared/shader.generated.hpp"
#include "checks.hpp"

#include <array>

namespace fog_spheres::detail {

/// Up to this many glows are one batch, and are cheap to bound on the CPU.
inline constexpr std::size_t few_glows = glsl::FS_BATCH;

struct Spheres {
    Buffer buffer{"fog_spheres spheres"};
    std::size_t count = 0;
    bool darkens = false; ///< whether an uploaded one has a negative colour
    /// The caller's buffer and the offset into it, if they live there.
    gl::Uint borrowed_buffer = 0;
    std::size_t borrowed_offset = 0;
    /// A copy, if there are few. A bad one has no radius.
    std::array<Sphere, few_glows> few;
};

/// What is wrong with it, or null.
inline const char* sphere_fault(const Sphere& sphere) {
    if (!all_finite(sphere)) return "has a field that is not finite";
    return sphere.radius < 0.0f ? "has a negative radius" : nullptr;
}

inline Result set_spheres(const Driver& gl, Spheres& set, const Sphere* spheres,
                          std::size_t count) {
    FOG_SPHERES_TRY(check_count(spheres != nullptr, count, max_spheres, "spheres"));
    FOG_SPHERES_TRY(reserve(gl, set.buffer, count * sizeof(Sphere)));
    set.count = count;
    set.borrowed_buffer = 0;
    set.borrowed_offset = 0;
    for (std::size_t i = 0; count <= few_glows && i < count; ++i)
        set.few[i] = sphere_fault(spheres[i]) == nullptr ? spheres[i] : Sphere{Vec3(0.0f), 0.0f};
    // A large set does not fit the cache, so each part is checked while it is there. Bad ones go up
    // too: the shaders skip them, as they must in a caller's buffer.
    constexpr std::size_t part = 16384;
    bool has_faults = false;
    bool darkens = false;
    for (std::size_t first = 0; first < count; first += part) {
        const std::size_t end = glm::min(first + part, count);
        write_bytes(gl, set.buffer, first * sizeof(Sphere), spheres + first,
                    (end - first) * sizeof(Sphere));
        for (std::size_t i = first; i < end; ++i) {
            has_faults |= sphere_fault(spheres[i]) != nullptr;
            darkens |= is_negative(spheres[i].color * spheres[i].intensity);
        }
    }
    set.darkens = darkens;
    return has_faults ? report_faults(spheres, count, sphere_fault, Code::invalid_sphere, "Sphere")
                      : Result{};
}

inline Result check_borrowed_buffer(const Driver& gl, gl::Uint buffer, std::size_t count,
                                    std::size_t offset) {
    const auto refuse = [](const char* fault) {
        return failure(Code::invalid_buffer, {"The buffer given to use_sphere_buffer ", fault});
    };
    if (gl.is_buffer(buffer) == 0)
        return refuse("was deleted, or never created. Pass a live one, or call upload_spheres.");
    const auto size = static_cast<std::size_t>(buffer_parameter(gl, buffer, gl::buffer_size));
    if (offset > size || count * sizeof(Sphere) > size - offset)
        return refuse("is too small, at 32 bytes a sphere. Lower the count or the offset.");
    if (buffer_parameter(gl, buffer, gl::buffer_mapped) != 0 &&
        (buffer_parameter(gl, buffer, gl::buffer_access_flags) & gl::map_persistent_bit) == 0)
        return refuse("is mapped. Unmap it, or map it persistently.");
    return {};
}

/// The caller may have deleted, shrunk or mapped its buffer since it lent it.
inline Result check_spheres_are_live(const Driver& gl, const Spheres& set) {
    if (set.borrowed_buffer == 0) return {};
    return check_borrowed_buffer(gl, set.borrowed_buffer, set.count, set.borrowed_offset);
}

inline Result borrow_spheres(const Driver& gl, Spheres& set, gl::Uint buffer, std::size_t count,
                             std::size_t offset) {
    if (count == 0) return set_spheres(gl, set, nullptr, 0);
    FOG_SPHERES_TRY(check_count(true, count, max_spheres, "spheres"));
    if (offset % 16 != 0)
        return failure(Code::invalid_argument,
                       {"The byte_offset of use_sphere_buffer must be a multiple of 16."});
    FOG_SPHERES_TRY(check_borrowed_buffer(gl, buffer, count, offset));
    set.count = count;
    set.borrowed_buffer = buffer;
    set.borrowed_offset = offset;
    return {};
}

/// Copies some of the spheres back from their buffer, which waits for whatever writes it.
inline void read_spheres(const Driver& gl, const Spheres& set, int first, int count, Sphere* out) {
    constexpr gl::Size size = sizeof(Sphere);
    if (first == 0) gl.memory_barrier(gl::buffer_update_barrier_bit);
    gl.get_named_buffer_sub_data(set.borrowed_buffer != 0 ? set.borrowed_buffer : set.buffer.name,
                                 static_cast<gl::Size>(set.borrowed_offset) + first * size,
                                 count * size, out);
}

/// No GL asks for a coarser alignment of a storage binding. The shaders skip what is left over.
inline constexpr std::size_t storage_alignment = 256;

inline BufferRange sphere_range(const Spheres& set) {
    if (set.borrowed_buffer == 0) return {set.buffer.name};
    const std::size_t skipped = set.borrowed_offset % storage_alignment;
    return {set.borrowed_buffer, static_cast<gl::Int64>(set.borrowed_offset - skipped),
            static_cast<gl::Int64>(skipped + set.count * sizeof(Sphere))};
}

} // namespace fog_spheres::detail
