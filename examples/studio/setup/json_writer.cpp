#include "setup/setup_json.hpp"

#include "setup/fields.hpp"
#include "setup/text.hpp"

#include <nlohmann/json.hpp>

namespace studio {
namespace {

using Members = std::vector<std::string>;

std::string member(const std::string& key, const std::string& value) {
    return "\"" + key + "\": " + value;
}

std::string literal(const nlohmann::json& value) { return value.dump(); }

template <class Record>
Members numbers_of(const Record& record) {
    Members members;
    for (const Field<Record>& field : fields<Record>()) {
        if (!applies_to(record, field)) continue;
        const std::string numbers = comma_separated(field.read(record), shortest_decimal);
        members.push_back(member(field.name, field.length() == 1 ? numbers : "[" + numbers + "]"));
    }
    return members;
}

template <class Record>
std::string write_record(const Record& record) {
    Members members = numbers_of(record);
    if constexpr (std::is_same_v<Record, Light>) {
        if (!record.name.empty())
            members.insert(members.begin(), member("name", literal(record.name)));
        if (record.shadows) members.push_back(member("shadows", "true"));
        if (record.room) members.push_back(member("bounds", write_record(*record.room)));
    } else if constexpr (std::is_same_v<Record, Mist>) {
        members.insert(members.begin(), member("shape", literal(name_of(record.shape))));
    } else if constexpr (std::is_same_v<Record, Sun>) {
        members.push_back(member("shadows", literal(record.shadows)));
    }
    return "{" + comma_separated(members) + "}";
}

template <class Record>
std::string write_list(const std::vector<Record>& records) {
    std::string lines;
    for (const Record& record : records) {
        lines += (lines.empty() ? "\n    " : ",\n    ") + write_record(record);
    }
    return "[" + lines + (records.empty() ? "]" : "\n  ]");
}

} // namespace

std::string to_json(const Setup& setup) {
    std::string text = "{\n  " + member("format_version", std::to_string(setup_format_version));
    const auto add = [&](const char* key, const std::string& value) {
        text += ",\n  " + member(key, value);
    };
    add("scene", literal(setup.scene));
    add("camera", write_record(setup.camera));
    add("exposure", shortest_decimal(setup.exposure));
    add("atmosphere", write_record(setup.atmosphere));
    add("air", write_record(setup.air));
    add("noise", write_record(setup.noise));
    if (setup.sun) add("sun", write_record(*setup.sun));
    add("spheres", write_list(setup.spheres));
    add("lights", write_list(setup.lights));
    add("mists", write_list(setup.mists));
    return text + "\n}\n";
}

} // namespace studio
