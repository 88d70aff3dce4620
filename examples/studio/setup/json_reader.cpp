#include "setup/setup_json.hpp"

#include "setup/fields.hpp"
#include "setup/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>

namespace studio {
namespace {

using Json = nlohmann::json;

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

std::string read_text(const Json& value, const std::string& path) {
    require_type(value.is_string(), value, path, "a string");
    return value.get<std::string>();
}

bool read_flag(const Json& value, const std::string& path) {
    require_type(value.is_boolean(), value, path, "true or false");
    return value.get<bool>();
}

Shape read_shape(const Json& value, const std::string& path) {
    for (const Shape shape : shapes) {
        if (read_text(value, path) == name_of(shape)) return shape;
    }
    refuse(path, "must be one of " + comma_separated(shapes, name_of));
}

/// How to read the value that has this key.
struct Member {
    const char* key;
    std::function<void(const Json& value, const std::string& path)> read;
};

template <class Target, class Read>
Member member(const char* key, Target& target, Read read) {
    return {key, [&target, read](const Json& value, const std::string& path) {
                target = read(value, path);
            }};
}

/// Unknown fields are refused: a typo would have no effect, and the next save would drop it.
void read_members(const Json& object, const std::string& prefix, const std::vector<Member>& known) {
    for (const auto& item : object.items()) {
        const auto found = std::find_if(known.begin(), known.end(),
                                        [&](const Member& each) { return item.key() == each.key; });
        if (found == known.end()) {
            refuse(prefix + item.key(),
                   "unknown field; use " +
                       comma_separated(known, [](const Member& each) { return each.key; }));
        }
        found->read(item.value(), prefix + item.key());
    }
}

template <class Record>
Record read_record(const Json& object, const std::string& path) {
    require_type(object.is_object(), object, path, "an object");
    Record record;
    std::vector<Member> known;
    for (const Field<Record>& field : fields<Record>()) {
        known.push_back({field.name, [&](const Json& value, const std::string& value_path) {
                             read_numbers(value, value_path, field.values(record), field.length());
                         }});
    }
    if constexpr (std::is_same_v<Record, Light>) {
        known.push_back(member("name", record.name, read_text));
        known.push_back(member("bounds", record.room, read_record<Box>));
    }
    if constexpr (std::is_same_v<Record, Light> || std::is_same_v<Record, Sun>)
        known.push_back(member("shadows", record.shadows, read_flag));
    if constexpr (std::is_same_v<Record, Mist>)
        known.push_back(member("shape", record.shape, read_shape));

    read_members(object, path + ".", known);
    if (const auto fault = find_fault(record)) throw std::runtime_error(path + "." + *fault);
    return record;
}

template <class Record>
std::vector<Record> read_list(const Json& list, const std::string& path) {
    constexpr std::size_t limit = most_of<Record>;
    require_type(list.is_array(), list, path, "a list");
    if (list.size() > limit) refuse(path, "must hold at most " + std::to_string(limit));
    std::vector<Record> records;
    for (const Json& object : list) {
        records.push_back(
            read_record<Record>(object, path + "[" + std::to_string(records.size()) + "]"));
    }
    return records;
}

int read_version(const Json& value, const std::string& path) {
    require_type(value.is_number(), value, path, "a number");
    for (int version = 1; version <= setup_format_version; ++version) {
        if (value == version) return version;
    }
    const std::string ours = std::to_string(setup_format_version);
    if (value < setup_format_version) refuse(path, "must be a whole number from 1 to " + ours);
    refuse(path, value.dump() + " is newer than this studio, which reads up to version " + ours +
                     "; open the file with a newer studio");
}

float read_exposure(const Json& value, const std::string& path) {
    const float exposure = read_number(value, path);
    if (exposure < lowest_exposure) refuse(path, "must be above 0");
    return exposure;
}

Json parse(const std::string& text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        refuse("not valid JSON", json_fault(error));
    }
}

} // namespace

SavedSetup setup_from_json(const std::string& text) {
    const Json root = parse(text);
    constexpr const char* version_key = "format_version";
    if (!root.contains(version_key)) refuse(version_key, "missing; is this a studio set-up?");
    // The version comes first, since a newer one explains any field that is unknown.
    SavedSetup saved{{}, read_version(root[version_key], version_key)};
    Setup& setup = saved.setup;
    read_members(root, "",
                 {
                     member(version_key, saved.version, read_version),
                     member("scene", setup.scene, read_text),
                     member("camera", setup.camera, read_record<Camera>),
                     member("exposure", setup.exposure, read_exposure),
                     member("atmosphere", setup.atmosphere, read_record<Atmosphere>),
                     member("air", setup.air, read_record<Air>),
                     member("noise", setup.noise, read_record<Noise>),
                     member("sun", setup.sun, read_record<Sun>),
                     member("spheres", setup.spheres, read_list<Sphere>),
                     member("lights", setup.lights, read_list<Light>),
                     member("mists", setup.mists, read_list<Mist>),
                 });
    if (setup.scene.empty()) refuse("scene", "missing; name a built-in scene or a glTF file");
    return saved;
}

} // namespace studio
