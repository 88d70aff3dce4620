#include "setup/setup_json.hpp"

#include "setup/fields.hpp"
#include "setup/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace studio {
namespace {

using Json = nlohmann::json;

// ---- Writing

template <class Record>
std::string write_record(const Record& record) {
    std::string members;
    for (const Field<Record>& field : fields<Record>()) {
        if (!applies_to(record, field)) continue;
        const std::string numbers = comma_separated(field.read(record), shortest_decimal);
        members += (members.empty() ? "\"" : ", \"") + std::string(field.name) + "\": ";
        members += field.length() == 1 ? numbers : "[" + numbers + "]";
    }
    return "{" + members + "}";
}

template <class Record>
std::string write_list(const std::vector<Record>& records) {
    std::string lines;
    for (const Record& record : records) {
        lines += (lines.empty() ? "\n    " : ",\n    ") + write_record(record);
    }
    return "[" + lines + (records.empty() ? "]" : "\n  ]");
}

// ---- Reading

[[noreturn]] void refuse(const std::string& path, const std::string& reason) {
    throw std::runtime_error(path + ": " + reason);
}

void require_type(bool matches, const Json& value, const std::string& path, const char* wanted) {
    if (!matches) refuse(path, std::string("must be ") + wanted + ", not " + value.type_name());
}

float read_number(const Json& value, const std::string& path) {
    require_type(value.is_number(), value, path, "a number");
    if (std::abs(value.get<double>()) > 2.0 * double{largest_value}) refuse(path, "is too large");
    return value.get<float>();
}

void read_numbers(const Json& value, const std::string& path, float* numbers, std::size_t count) {
    if (count == 1) {
        *numbers = read_number(value, path);
        return;
    }
    if (!value.is_array() || value.size() != count) refuse(path, "must be a list of 3 numbers");
    for (std::size_t i = 0; i < count; ++i) {
        numbers[i] = read_number(value[i], path + "[" + std::to_string(i) + "]");
    }
}

/// Unknown fields are refused: a typo would have no effect, and the next save would drop it.
template <class Record>
Record read_record(const Json& object, const std::string& path) {
    require_type(object.is_object(), object, path, "an object");
    const std::vector<Field<Record>>& known = fields<Record>();
    Record record;
    for (const auto& member : object.items()) {
        const std::string member_path = path + "." + member.key();
        const auto field = std::find_if(known.begin(), known.end(), [&](const auto& each) {
            return member.key() == each.name;
        });
        if (field == known.end()) {
            const auto name_of = [](const auto& each) { return std::string(each.name); };
            refuse(member_path, "unknown field; use " + comma_separated(known, name_of));
        }
        read_numbers(member.value(), member_path, field->values(record), field->length());
    }
    if (const auto fault = find_fault(record)) throw std::runtime_error(path + "." + *fault);
    return record;
}

template <class Record>
std::vector<Record> read_list(const Json& list, const std::string& path, std::size_t limit) {
    require_type(list.is_array(), list, path, "a list");
    if (list.size() > limit) refuse(path, "must hold at most " + std::to_string(limit));
    std::vector<Record> records;
    for (const Json& object : list) {
        records.push_back(
            read_record<Record>(object, path + "[" + std::to_string(records.size()) + "]"));
    }
    return records;
}

void check_version(const Json& root) {
    const std::string key = "format_version";
    if (!root.is_object() || !root.contains(key)) refuse(key, "missing; is this a studio set-up?");
    const Json& version = root[key];
    require_type(version.is_number(), version, key, "a number");
    if (version == setup_format_version) return;
    const std::string ours = std::to_string(setup_format_version);
    if (version < setup_format_version) refuse(key, "must be " + ours);
    refuse(key, version.dump() + " is newer than this studio, which reads version " + ours +
                    "; open the file with a newer studio");
}

void read_member(const std::string& key, const Json& value, Setup& setup) {
    if (key == "scene") {
        require_type(value.is_string(), value, key, "a string");
        setup.scene = value.get<std::string>();
    } else if (key == "camera") {
        setup.camera = read_record<Camera>(value, key);
    } else if (key == "exposure") {
        setup.exposure = read_number(value, key);
        if (setup.exposure < lowest_exposure) refuse(key, "must be above 0");
    } else if (key == "atmosphere") {
        setup.atmosphere = read_record<Atmosphere>(value, key);
    } else if (key == "spheres") {
        setup.spheres = read_list<Sphere>(value, key, fog_spheres::max_spheres);
    } else if (key == "lights") {
        setup.lights = read_list<Light>(value, key, fog_spheres::max_lights);
    } else if (key != "format_version") {
        refuse(key, "unknown field; use scene, camera, exposure, atmosphere, spheres, lights");
    }
}

Json parse(const std::string& text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string message = error.what(); // "[json.exception.…] parse error at line …"
        refuse("not valid JSON", message.substr(message.find(' ') + 1));
    }
}

} // namespace

std::string to_json(const Setup& setup) {
    return "{\n  \"format_version\": " + std::to_string(setup_format_version) +
           ",\n  \"scene\": " + Json(setup.scene).dump() +
           ",\n  \"camera\": " + write_record(setup.camera) +
           ",\n  \"exposure\": " + shortest_decimal(setup.exposure) +
           ",\n  \"atmosphere\": " + write_record(setup.atmosphere) +
           ",\n  \"spheres\": " + write_list(setup.spheres) +
           ",\n  \"lights\": " + write_list(setup.lights) + "\n}\n";
}

Setup setup_from_json(const std::string& text) {
    const Json root = parse(text);
    check_version(root);
    Setup setup;
    for (const auto& member : root.items()) read_member(member.key(), member.value(), setup);
    if (setup.scene.empty()) refuse("scene", "missing; name a built-in scene or a glTF file");
    return setup;
}

} // namespace studio
