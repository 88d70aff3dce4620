#include "setup/cpp_export.hpp"

#include "setup/fields.hpp"
#include "setup/text.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace studio {
namespace {

std::string float_literal(float value) {
    const std::string digits = shortest_decimal(value);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

std::string initializer(const std::vector<float>& values) {
    const std::string numbers = comma_separated(values, float_literal);
    return values.size() == 1 ? numbers : "{" + numbers + "}";
}

std::string matrix_of(const Box& box) {
    const glm::mat4 matrix = box.transform();
    return "glm::mat4" + initializer({glm::value_ptr(matrix), glm::value_ptr(matrix) + 16});
}

/// Escaped to ASCII and quoted, a name can neither end its comment nor splice the next line to it.
std::string comment_on(const std::string& name) {
    constexpr bool ensure_ascii = true;
    return name.empty() ? "" : " // " + nlohmann::json(name).dump(-1, ' ', ensure_ascii);
}

/// The fields that the library's type has too. A mist's box becomes a matrix instead.
template <class Record>
std::vector<Field<Record>> library_fields() {
    const auto skipped = std::is_same_v<Record, Mist> ? fields<Box>().size() : 0;
    return {fields<Record>().begin() + static_cast<std::ptrdiff_t>(skipped),
            fields<Record>().end()};
}

template <class Record>
std::string values_of(const Record& record) {
    return comma_separated(library_fields<Record>(),
                           [&](const auto& field) { return initializer(field.read(record)); });
}

std::string row_of(const Sphere& sphere) { return "{" + values_of(sphere) + "},"; }

std::string row_of(const Light& light) {
    return "{" + values_of(light) + (light.room ? ", " + matrix_of(*light.room) : "") + "}," +
           comment_on(light.name);
}

std::string row_of(const Mist& mist) {
    return "{" + matrix_of(mist) + ", fog_spheres::Shape::" + name_of(mist.shape) + ", " +
           values_of(mist) + "},";
}

template <class Record>
std::string column_names() {
    return comma_separated(library_fields<Record>(), [](const auto& field) { return field.name; });
}

/// A `std::array`, because a plain array cannot be empty and a vector's list lives on the stack.
template <class Record>
std::string array_of(const std::vector<Record>& records, const std::string& type,
                     const std::string& name, const std::string& columns) {
    std::string code = "// " + columns + "\ninline const std::array<fog_spheres::" + type + ", " +
                       std::to_string(records.size()) + "> " + name + " = {";
    if (records.empty()) return code + "};\n\n";

    code += "{\n";
    for (const Record& record : records) code += "    " + row_of(record) + "\n";
    return code + "}};\n\n";
}

std::string shadowed_lights(const Setup& setup) {
    std::vector<std::string> lights;
    if (setup.sun && setup.sun->shadows) lights.emplace_back("fog_spheres::sun_light");
    for (std::size_t i = 0; i < setup.lights.size(); ++i) {
        if (setup.lights[i].shadows) lights.push_back(std::to_string(i));
    }
    return "// Draw shadow maps for these, and pass them to use_shadow_maps: each is a "
           "ShadowMap::light.\ninline const std::array<std::size_t, " +
           std::to_string(lights.size()) + "> shadowed_lights = {" + comma_separated(lights) +
           "};\n\n";
}

template <class Record>
std::string assignments(const std::string& object, const Record& record) {
    std::string code;
    for (const Field<Record>& field : fields<Record>())
        code +=
            "    " + object + "." + field.name + " = " + initializer(field.read(record)) + ";\n";
    return code;
}

std::string apply_function(const Setup& setup) {
    const glm::vec3 wind = setup.noise.wind;
    return "// Tuned for an exposure of " + shortest_decimal(setup.exposure) + ".\n" +
           "inline void apply(fog_spheres::Frame& frame, float seconds = 0.0f) {\n" +
           assignments("frame", setup.atmosphere) + assignments("frame.air", setup.air) +
           "    frame.noise.size = " + float_literal(setup.noise.size) + ";\n" +
           "    frame.noise.offset = seconds * fog_spheres::Vec3" +
           initializer({wind.x, wind.y, wind.z}) + ";\n" + "    frame.sun = " +
           (setup.sun ? "fog_spheres::Sun{" + values_of(*setup.sun) + "}" : "std::nullopt") +
           ";\n}\n\n";
}

constexpr const char* opening =
    R"(// Call fog_setup::upload(fog) once, and fog_setup::apply(frame, seconds) on each Frame.
#include <fog_spheres.hpp>

#include <array>

namespace fog_setup {

)";

constexpr const char* closing = R"(inline fog_spheres::Result upload(fog_spheres::Context& fog) {
    fog_spheres::Result result = upload_spheres(fog, spheres.data(), spheres.size());
    if (result) result = upload_lights(fog, lights.data(), lights.size());
    if (result) result = upload_mist(fog, mists.data(), mists.size());
    return result;
}

} // namespace fog_setup
)";

} // namespace

std::string to_cpp(const Setup& setup) {
    return opening + array_of(setup.spheres, "Sphere", "spheres", column_names<Sphere>()) +
           array_of(setup.lights, "Light", "lights", column_names<Light>() + ", bounds") +
           array_of(setup.mists, "Mist", "mists", "transform, shape, " + column_names<Mist>()) +
           shadowed_lights(setup) + apply_function(setup) + closing;
}

} // namespace studio
