#include "setup/fields.hpp"

#include "setup/text.hpp"

#include <glm/gtc/constants.hpp>

namespace studio {
namespace {

template <auto member, class Record>
float* at(Record& record) {
    if constexpr (std::is_same_v<decltype(record.*member), float&>) {
        return &(record.*member);
    } else {
        return &(record.*member).x;
    }
}

template <class Record>
Field<Record> position_field() {
    return {"position",     at<&Record::position>, Kind::position,
            -largest_value, largest_value,         "In world space; Y is up."};
}

template <class Record>
Field<Record> color_field() {
    return {"color", at<&Record::color>, Kind::color,
            0.0f,    largest_value,      "Picked as sRGB, stored as linear."};
}

template <class Record>
Field<Record> magnitude(const char* name, float* (*values)(Record&), const char* help) {
    return {name, values, Kind::magnitude, 0.0f, largest_value, help};
}

std::optional<std::string> find_cone_fault(const Light& light) {
    if (!is_spot(light)) return std::nullopt;
    if (light.outer_cone_angle > glm::half_pi<float>()) {
        return "outer_cone_angle: must be in radians, and at most pi/2 (a point light has none)";
    }
    if (light.inner_cone_angle > light.outer_cone_angle) {
        return "inner_cone_angle: must not exceed outer_cone_angle";
    }
    if (glm::length(light.direction) == 0.0f) return "direction: must not be zero";
    return std::nullopt;
}

} // namespace

template <>
const std::vector<Field<Sphere>>& fields() {
    static const std::vector<Field<Sphere>> all = {
        position_field<Sphere>(),
        magnitude<Sphere>("radius", at<&Sphere::radius>, "Where the glow ends."),
        color_field<Sphere>(),
        magnitude<Sphere>("intensity", at<&Sphere::intensity>, "The brightness at the centre."),
    };
    return all;
}

template <>
const std::vector<Field<Light>>& fields() {
    static const std::vector<Field<Light>> all = {
        position_field<Light>(),
        magnitude<Light>("range", at<&Light::range>,
                         "Where the light ends; 0 derives it. Shorter is faster."),
        color_field<Light>(),
        magnitude<Light>("intensity", at<&Light::intensity>, "As in glTF: candela."),
        {"direction", at<&Light::direction>, Kind::direction, -largest_value, largest_value,
         "Where the beam points."},
        {"inner_cone_angle", at<&Light::inner_cone_angle>, Kind::cone_angle, 0.0f,
         glm::half_pi<float>(), "Where the beam starts to fade, from its axis."},
        {"outer_cone_angle", at<&Light::outer_cone_angle>, Kind::cone_angle, 0.0f,
         fog_spheres::point_light_angle, "Where the beam ends, from its axis."},
        magnitude<Light>("source_radius", at<&Light::source_radius>,
                         "The size of the bulb: larger softens the glow's core."),
    };
    return all;
}

template <>
const std::vector<Field<Atmosphere>>& fields() {
    static const std::vector<Field<Atmosphere>> all = {
        magnitude<Atmosphere>("intensity", at<&Atmosphere::intensity>,
                              "Scales the glow of spheres and lights alike."),
        magnitude<Atmosphere>("scattering", at<&Atmosphere::scattering>,
                              "The share of a light that one unit of fog scatters."),
        {"anisotropy", at<&Atmosphere::anisotropy>, Kind::bounded, -0.9f, 0.9f,
         "Above 0, lights glare at the eye."},
        magnitude<Atmosphere>("extinction", at<&Atmosphere::extinction>,
                              "Haze per unit: dims far glows and far surfaces alike."),
    };
    return all;
}

template <>
const std::vector<Field<Camera>>& fields() {
    static const std::vector<Field<Camera>> all = {
        position_field<Camera>(),
        {"yaw", at<&Camera::yaw>, Kind::bounded, -180.0f, 180.0f, "Degrees right of -Z."},
        {"pitch", at<&Camera::pitch>, Kind::bounded, -Camera::steepest_pitch,
         Camera::steepest_pitch, "Degrees above the horizon."},
        {"field_of_view", at<&Camera::field_of_view>, Kind::bounded, 1.0f, 150.0f,
         "Degrees from top to bottom."},
    };
    return all;
}

template <class Record>
std::optional<std::string> find_fault(const Record& record) {
    for (const Field<Record>& field : fields<Record>()) {
        for (const float value : field.read(record)) {
            if (value >= field.lowest && value <= field.highest) continue;
            return std::string(field.name) + ": must be from " + shortest_decimal(field.lowest) +
                   " to " + shortest_decimal(field.highest) + ", not " + shortest_decimal(value);
        }
    }
    if constexpr (std::is_same_v<Record, Light>) return find_cone_fault(record);
    return std::nullopt;
}

template std::optional<std::string> find_fault(const Sphere&);
template std::optional<std::string> find_fault(const Light&);
template std::optional<std::string> find_fault(const Atmosphere&);
template std::optional<std::string> find_fault(const Camera&);

} // namespace studio
