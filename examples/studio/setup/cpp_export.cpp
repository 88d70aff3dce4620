#include "setup/cpp_export.hpp"

#include "setup/fields.hpp"
#include "setup/text.hpp"

namespace studio {
namespace {

std::string float_literal(float value) {
    const std::string digits = shortest_decimal(value);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

template <class Record>
std::string initializer(const Record& record, const Field<Record>& field) {
    const std::string numbers = comma_separated(field.read(record), float_literal);
    return field.length() == 1 ? numbers : "{" + numbers + "}";
}

/// A `std::array`, because a plain array cannot be empty and a vector's list lives on the stack.
template <class Record>
std::string array_of(const std::vector<Record>& records, const std::string& type,
                     const std::string& name) {
    const auto name_of = [](const auto& field) { return std::string(field.name); };
    std::string code = "// " + comma_separated(fields<Record>(), name_of) + "\n";
    code += "inline const std::array<fog_spheres::" + type + ", " + std::to_string(records.size()) +
            "> " + name + " = {";
    if (records.empty()) return code + "};\n\n";

    code += "{\n";
    for (const Record& record : records) {
        const auto value_of = [&](const auto& field) { return initializer(record, field); };
        code += "    {" + comma_separated(fields<Record>(), value_of) + "},\n";
    }
    return code + "}};\n\n";
}

std::string frame_settings(const Setup& setup) {
    std::string code = "// Tuned for an exposure of " + shortest_decimal(setup.exposure) + ".\n";
    code += "inline void apply(fog_spheres::Frame& frame) {\n";
    for (const Field<Atmosphere>& field : fields<Atmosphere>()) {
        code += "    frame." + std::string(field.name) + " = " +
                initializer(setup.atmosphere, field) + ";\n";
    }
    return code + "}\n\n";
}

constexpr const char* opening =
    R"(// Call fog_setup::upload(fog) once, and fog_setup::apply(frame) on each Frame.
#include <fog_spheres.hpp>

#include <array>

namespace fog_setup {

)";

constexpr const char* closing = R"(inline fog_spheres::Result upload(fog_spheres::Context& fog) {
    const fog_spheres::Result result = upload_spheres(fog, spheres.data(), spheres.size());
    return result ? upload_lights(fog, lights.data(), lights.size()) : result;
}

} // namespace fog_setup
)";

} // namespace

std::string to_cpp(const Setup& setup) {
    return opening + array_of(setup.spheres, "Sphere", "spheres") +
           array_of(setup.lights, "Light", "lights") + frame_settings(setup) + closing;
}

} // namespace studio
