#include "setup/fields.hpp"

#include "common/joined.hpp"
#include "setup/text.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace studio {
namespace {

using example::joined;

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

template <class Record>
Field<Record> direction_field(const char* help) {
    return {"direction",    at<&Record::direction>, Kind::direction,
            -largest_value, largest_value,          help};
}

template <class Record>
Field<Record> share(const char* name, float* (*values)(Record&), const char* help) {
    return {name, values, Kind::bounded, 0.0f, 1.0f, help};
}

template <class Record>
std::vector<Field<Record>> box_fields() {
    return {
        position_field<Record>(),
        {"size", at<&Record::size>, Kind::size, smallest_size, largest_value, "From side to side."},
        {"rotation", at<&Record::rotation>, Kind::rotation, -360.0f, 360.0f,
         "Degrees about X, then Y, then Z."},
    };
}

/// What the air and a mist have in common.
template <class Record>
std::vector<Field<Record>> look_fields() {
    return {
        {"color", at<&Record::color>, Kind::radiance, 0.0f, largest_value,
         "How it looks where it is thick and unlit."},
        share<Record>("albedo", at<&Record::albedo>,
                      "How much lights glow in it. Smoke has little."),
        share<Record>("noise", at<&Record::noise>, "How far the noise breaks it into wisps."),
    };
}

std::optional<std::string> find_cone_fault(const Light& light) {
    if (!is_spot(light)) return std::nullopt;
    if (light.outer_cone_angle > glm::half_pi<float>()) {
        return "outer_cone_angle: must be in radians, and at most pi/2 (a point light has none)";
    }
    if (light.inner_cone_angle > light.outer_cone_angle) {
        return "inner_cone_angle: must not exceed outer_cone_angle";
    }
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
        {"range", at<&Light::range>, Kind::range, 0.0f, largest_value,
         "Where the light ends; 0 derives it. Shorter is faster."},
        color_field<Light>(),
        magnitude<Light>("intensity", at<&Light::intensity>, "As in glTF: candela."),
        direction_field<Light>("Where the beam points: its yaw and pitch."),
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
const std::vector<Field<Box>>& fields() {
    static const std::vector<Field<Box>> all = box_fields<Box>();
    return all;
}

template <>
const std::vector<Field<Mist>>& fields() {
    static const std::vector<Field<Mist>> own = {
        {"density", at<&Mist::density>, Kind::per_unit, -largest_value, largest_value,
         "Extinction per unit. Below 0, it clears other fog."},
        share<Mist>("fade", at<&Mist::fade>, "How soft a box's edge is. An ellipsoid ignores it."),
    };
    static const std::vector<Field<Mist>> all =
        joined(joined(box_fields<Mist>(), own), look_fields<Mist>());
    return all;
}

template <>
const std::vector<Field<Sun>>& fields() {
    static const std::vector<Field<Sun>> all = {
        direction_field<Sun>("The way that the light travels: its yaw and pitch."),
        color_field<Sun>(),
        magnitude<Sun>("intensity", at<&Sun::intensity>, "As in glTF: lux."),
    };
    return all;
}

template <>
const std::vector<Field<Air>>& fields() {
    static const std::vector<Field<Air>> own = {
        {"density", at<&Air::density>, Kind::per_unit, 0.0f, largest_value,
         "Extinction per unit, at its height."},
        {"height", at<&Air::height>, Kind::height, -largest_value, largest_value,
         "Where it has that density."},
        {"falloff", at<&Air::falloff>, Kind::per_unit, 0.0f, largest_value,
         "How fast it thins with height."},
        {"distance", at<&Air::distance>, Kind::magnitude, smallest_size, largest_value,
         "How far from the camera the air and the sun count."},
    };
    static const std::vector<Field<Air>> all = joined(own, look_fields<Air>());
    return all;
}

template <>
const std::vector<Field<Noise>>& fields() {
    static const std::vector<Field<Noise>> all = {
        {"size", at<&Noise::size>, Kind::magnitude, smallest_size, largest_value,
         "Of the wisps, in the air and the mists that have noise."},
        {"wind", at<&Noise::wind>, Kind::velocity, -largest_value, largest_value,
         "Units a second. Tick animate to see it."},
    };
    return all;
}

template <>
const std::vector<Field<Atmosphere>>& fields() {
    static const std::vector<Field<Atmosphere>> all = {
        magnitude<Atmosphere>("intensity", at<&Atmosphere::intensity>,
                              "Scales the glow of spheres and lights alike."),
        {"scattering", at<&Atmosphere::scattering>, Kind::per_unit, 0.0f, largest_value,
         "Makes lights glow everywhere, even with no air or mist."},
        {"anisotropy", at<&Atmosphere::anisotropy>, Kind::bounded, -0.9f, 0.9f,
         "Above 0, lights glare at the eye."},
        {"extinction", at<&Atmosphere::extinction>, Kind::per_unit, 0.0f, largest_value,
         "Dims far glows, to match an engine's own distance fog."},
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
        {"roll", at<&Camera::roll>, Kind::bounded, -180.0f, 180.0f, "Degrees clockwise."},
    };
    return all;
}

template <class Record>
std::optional<std::string> find_fault(const Record& record) {
    for (const Field<Record>& field : fields<Record>()) {
        const std::vector<float> values = field.read(record);
        if (field.kind == Kind::direction && applies_to(record, field) &&
            glm::length(glm::make_vec3(values.data())) == 0.0f)
            return "direction: must not be zero";
        for (const float value : values) {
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
template std::optional<std::string> find_fault(const Box&);
template std::optional<std::string> find_fault(const Mist&);
template std::optional<std::string> find_fault(const Sun&);
template std::optional<std::string> find_fault(const Air&);
template std::optional<std::string> find_fault(const Noise&);
template std::optional<std::string> find_fault(const Atmosphere&);
template std::optional<std::string> find_fault(const Camera&);

} // namespace studio
