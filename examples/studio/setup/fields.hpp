// One description of each tunable field, shared by the file format, the C++ export and the panel.
#pragma once

#include "setup/setup.hpp"

#include <array>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace studio {

/// What a field holds, which picks its length and its control.
enum class Kind {
    // Three floats
    position,
    size,
    rotation, ///< in degrees
    velocity,
    direction,
    color,    ///< linear, and scaled by an intensity
    radiance, ///< linear, and seen as it is but for the exposure
    // One float
    magnitude, ///< spans many orders of magnitude
    range,     ///< a magnitude that is derived if it is 0
    per_unit,  ///< a magnitude that varies inversely with the scene's size
    height,
    bounded,    ///< between close limits
    cone_angle, ///< in radians
};

template <class Record>
struct Field {
    const char* name;
    float* (*values)(Record&);
    Kind kind;
    float lowest;
    float highest;
    const char* help;

    [[nodiscard]] std::size_t length() const { return kind < Kind::magnitude ? 3 : 1; }
    [[nodiscard]] std::vector<float> read(Record record) const {
        const float* first = values(record);
        return {first, first + length()};
    }
};

/// The numbers of a record, in the order that it declares them.
template <class Record>
const std::vector<Field<Record>>& fields();
template <>
const std::vector<Field<Sphere>>& fields();
template <>
const std::vector<Field<Light>>& fields();
template <>
const std::vector<Field<Box>>& fields();
template <>
const std::vector<Field<Mist>>& fields();
template <>
const std::vector<Field<Sun>>& fields();
template <>
const std::vector<Field<Air>>& fields();
template <>
const std::vector<Field<Noise>>& fields();
template <>
const std::vector<Field<Atmosphere>>& fields();
template <>
const std::vector<Field<Camera>>& fields();

inline constexpr std::array shapes = {Shape::ellipsoid, Shape::box};
inline const char* name_of(Shape shape) { return shape == Shape::box ? "box" : "ellipsoid"; }

/// How many the library takes.
template <class Record>
inline constexpr std::size_t most_of = std::is_same_v<Record, Sphere>  ? fog_spheres::max_spheres
                                       : std::is_same_v<Record, Light> ? fog_spheres::max_lights
                                                                       : fog_spheres::max_mists;

/// False for the beam's fields of a point light, which have no effect.
template <class Record>
bool applies_to(const Record& record, const Field<Record>& field) {
    if constexpr (std::is_same_v<Record, Light>) {
        return is_spot(record) || (field.kind != Kind::direction && field.kind != Kind::cone_angle);
    }
    return true;
}

/// The largest size of any number in a set-up. Its square still fits a float.
inline constexpr float largest_value = 1e12f;
inline constexpr float smallest_size = 1e-6f;
inline constexpr float lowest_exposure = 1e-12f;

/// What is wrong with a record, as "radius: must be ...", or nothing.
template <class Record>
std::optional<std::string> find_fault(const Record& record);

} // namespace studio
