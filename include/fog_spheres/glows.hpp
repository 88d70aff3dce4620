// The set of spheres and lights: checking it, packing it and uploading it.
#pragma once

#include "buffer.hpp"
#include "numbers.hpp"
#include "scoped_bindings.hpp"
#include "shaders.generated.hpp"

#include <cmath>

namespace fog_spheres::detail {

/// Up to this many glows fit one batch of the tile pass, and are cheap to bound on the CPU.
inline constexpr std::size_t few_glows = glsl::FS_CHUNK;

struct Glows {
    Buffer sphere_buffer{"fog_spheres spheres"};
    Buffer light_buffer{"fog_spheres lights"};
    std::size_t sphere_count = 0;
    /// The caller's buffer and the offset into it, if the spheres live there.
    gl::Uint borrowed_buffer = 0;
    std::size_t borrowed_offset = 0;
    /// A copy of the spheres, if there are few. A bad one has no radius.
    std::array<Sphere, few_glows> few_spheres;
    std::vector<glsl::FsLight> lights;
    bool has_wide_source = false; ///< whether some light is too soft for the closed form
    std::vector<glsl::FsLight> staged_lights; ///< kept so that uploads do not allocate
};

inline std::size_t glow_count(const Glows& glows) {
    return glows.sphere_count + glows.lights.size();
}

/// A body for each glow, and room for a cone for each light.
inline int record_count(const Glows& glows) {
    return static_cast<int>(glow_count(glows) + glows.lights.size());
}

/// What is wrong with it, or null.
inline const char* fault_of(const Sphere& sphere) {
    if (!all_finite(sphere)) return "has a field that is not finite";
    return sphere.radius < 0.0f ? "has a negative radius" : nullptr;
}

inline bool is_spot(const Light& light) {
    return glm::abs(light.outer_cone_angle - point_light_angle) > 1e-3f;
}

inline const char* fault_of(const Light& light) {
    if (!all_finite(light.position, light.range, light.color, light.intensity, light.direction,
                    light.inner_cone_angle, light.outer_cone_angle, light.source_radius))
        return "has a field that is not finite (for no range, use 0)";
    if (light.range < 0.0f || light.source_radius < 0.0f)
        return "has a negative range or source_radius";
    if (!is_spot(light)) return nullptr;
    if (light.inner_cone_angle < 0.0f || light.inner_cone_angle > light.outer_cone_angle ||
        light.outer_cone_angle > 0.5f * point_light_angle + 1e-3f)
        return "breaks 0 <= inner_cone_angle <= outer_cone_angle <= pi/2 (radians from the axis)";
    return light.direction == Vec3(0.0f) ? "is a spot with a zero direction" : nullptr;
}

/// Names the first bad item, and counts the rest.
template <class Item>
Result report_faults(const Item* items, std::size_t count, Code code, const char* noun) {
    std::size_t first = 0;
    std::size_t faults = 0;
    for (std::size_t i = 0; i < count; ++i)
        if (fault_of(items[i]) != nullptr && faults++ == 0) first = i;
    if (faults == 0) return {};
    return failure(code, {noun, " ", first, " ", fault_of(items[first]),
                          ", and was skipped (bad ones in all: ", faults,
                          "). The rest will draw; correct it and upload again."});
}

inline Result check_count(bool has_data, std::size_t count, std::size_t limit, const char* plural) {
    if (count > limit)
        return failure(Code::limit_exceeded, {count, " ", plural, " is over the limit of ", limit,
                                              ". Pass fewer; the previous set is kept."});
    if (!has_data && count > 0)
        return failure(Code::invalid_argument, {"The pointer to the ", plural,
                                                " is null. To clear them, pass a count of 0."});
    return {};
}

inline Result set_spheres(const Driver& gl, Glows& glows, const Sphere* spheres,
                          std::size_t count) {
    FOG_SPHERES_TRY(check_count(spheres != nullptr, count, max_spheres, "spheres"));
    // Bad ones go up too: the shaders skip them, as they must in a caller's buffer.
    FOG_SPHERES_TRY(upload(gl, glows.sphere_buffer, spheres, count * sizeof(Sphere)));
    glows.sphere_count = count;
    glows.borrowed_buffer = 0;
    glows.borrowed_offset = 0;
    for (std::size_t i = 0; count <= few_glows && i < count; ++i)
        glows.few_spheres[i] =
            fault_of(spheres[i]) == nullptr ? spheres[i] : Sphere{Vec3(0.0f), 0.0f};
    return report_faults(spheres, count, Code::invalid_sphere, "Sphere");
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
inline Result check_spheres_are_live(const Driver& gl, const Glows& glows) {
    if (glows.borrowed_buffer == 0) return {};
    return check_borrowed_buffer(gl, glows.borrowed_buffer, glows.sphere_count,
                                 glows.borrowed_offset);
}

inline Result borrow_spheres(const Driver& gl, Glows& glows, gl::Uint buffer, std::size_t count,
                             std::size_t offset) {
    if (count == 0) return set_spheres(gl, glows, nullptr, 0);
    FOG_SPHERES_TRY(check_count(true, count, max_spheres, "spheres"));
    if (offset % 16 != 0)
        return failure(Code::invalid_argument,
                       {"The byte_offset of use_sphere_buffer must be a multiple of 16."});
    FOG_SPHERES_TRY(check_borrowed_buffer(gl, buffer, count, offset));
    glows.sphere_count = count;
    glows.borrowed_buffer = buffer;
    glows.borrowed_offset = offset;
    return {};
}

/// No GL asks for a coarser alignment of a storage binding. The shaders skip what is left over.
inline constexpr std::size_t storage_alignment = 256;

inline BufferRange sphere_range(const Glows& glows) {
    if (glows.borrowed_buffer == 0) return {glows.sphere_buffer.name};
    const std::size_t skipped = glows.borrowed_offset % storage_alignment;
    return {glows.borrowed_buffer, static_cast<gl::Int64>(glows.borrowed_offset - skipped),
            static_cast<gl::Int64>(skipped + glows.sphere_count * sizeof(Sphere))};
}

inline void describe_glows(const Glows& glows, glsl::FsIntegers& integers) {
    integers.sphere_count = static_cast<int>(glows.sphere_count);
    integers.glow_count = static_cast<int>(glow_count(glows));
    integers.first_sphere_row = static_cast<int>(glows.borrowed_offset % storage_alignment / 16);
    integers.mask_chunks = (integers.glow_count + glsl::FS_CHUNK - 1) / glsl::FS_CHUNK;
}

/// 1 - cos, without the cancellation. The shaders need a cone just short of a half-space.
inline float versine(float angle) {
    const float sine = std::sin(0.5f * angle);
    return glm::min(2.0f * sine * sine, 1.0f - 1e-6f);
}

inline glsl::FsLight pack_light(const Light& light) {
    glsl::FsLight packed{glsl::vec4(0.0f), glsl::vec4(0.0f), glsl::vec4(0.0f),
                         glsl::vec4(glsl::FS_POINT_LIGHT)};
    if (fault_of(light) != nullptr) return packed;

    const double most = glsl::FS_MAX_COLOR;
    constexpr double faintest_illuminance = 0.01;
    const glm::dvec3 color =
        glm::clamp(glm::dvec3(light.color) * double{light.intensity}, -most, most);
    const double brightest =
        glm::max(glm::max(glm::abs(color.x), glm::abs(color.y)), glm::abs(color.z));
    double range = light.range > 0.0f ? light.range : std::sqrt(brightest / faintest_illuminance);
    // The shaders measure in ranges, so the bulb must not vanish beside the range.
    // A billion bulbs away is as good as no range at all.
    range = glm::min(range, 1e9 * glm::max(double{light.source_radius}, 0.01));
    if (is_spot(light)) {
        packed.axis = glsl::vec4(glm::normalize(glm::dvec3(light.direction)), 0.0);
        packed.versines = glsl::vec4(versine(light.outer_cone_angle),
                                     versine(light.inner_cone_angle), 0.0f, 0.0f);
    }
    if (brightest == 0.0 || packed.versines.x < 1e-12f) range = 0.0;
    packed.position_range = glsl::vec4(light.position, range);
    packed.color_source = glsl::vec4(color, light.source_radius);
    return packed;
}

inline Result set_lights(const Driver& gl, Glows& glows, const Light* lights, std::size_t count) {
    FOG_SPHERES_TRY(check_count(lights != nullptr, count, max_lights, "lights"));
    glows.staged_lights.resize(count);
    for (std::size_t i = 0; i < count; ++i) glows.staged_lights[i] = pack_light(lights[i]);
    FOG_SPHERES_TRY(
        upload(gl, glows.light_buffer, glows.staged_lights.data(), count * sizeof(glsl::FsLight)));
    glows.lights = glows.staged_lights;
    glows.has_wide_source = false;
    for (const glsl::FsLight& light : glows.lights)
        glows.has_wide_source |=
            light.color_source.w > glsl::FS_WIDE_SOURCE * light.position_range.w;
    return report_faults(lights, count, Code::invalid_light, "Light");
}

} // namespace fog_spheres::detail
