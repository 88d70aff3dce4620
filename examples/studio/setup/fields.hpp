// One description of each tunable field, shared by the file format, the C++ export and the panel.
#pragma once

#include "setup/setup.hpp"

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace studio {

/// What a field holds, which picks its length and its control.
enum class Kind {
    position,   ///< three floats
    direction,  ///< three floats
    color,      ///< three linear floats
    magnitude,  ///< one float that spans many orders of magnitude
    bounded,    ///< one float between close limits
    cone_angle, ///< one float, in radians
};

template <class Record>
struct Field {
    const char* name;
    float* (*values)(Record&);
    Kind kind;
    float lowest;
    float highest;
    const char* help;

    [[nodiscard]] std::size_t length() const {
        return kind == Kind::position || kind == Kind::direction || kind == Kind::color ? 3 : 1;
    }
    [[nodiscard]] std::vector<float> read(Record record) const {
        const float* first = values(record);
        return {first, first + length()};
    }
};

/// The fields of a Sphere, Light, Atmosphere or Camera, in the order that it declares them.
template <class Record>
const std::vector<Field<Record>>& fields();
template <>
const std::vector<Field<Sphere>>& fields();
template <>
const std::vector<Field<Light>>& fields();
template <>
const std::vector<Field<Atmosphere>>& fields();
template <>
const std::vector<Field<Camera>>& fields();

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
inline constexpr float lowest_exposure = 1e-12f;

/// What is wrong with a record, as "radius: must be ...", or nothing.
template <class Record>
std::optional<std::string> find_fault(const Record& record);

} // namespace studio
