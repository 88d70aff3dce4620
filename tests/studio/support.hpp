// What the studio's tests share.
#pragma once

#include "setup/files.hpp"

#include <doctest/doctest.h>
#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

#include <random>

namespace fs = std::filesystem;
using Json = nlohmann::json;

inline fs::path fixture(const char* name) { return fs::path(FOG_STUDIO_FIXTURES) / name; }
inline Json fixture_json(const char* name) { return Json::parse(studio::read_file(fixture(name))); }

/// A copy with one value replaced or added. `value` is JSON text.
inline Json with(Json json, const char* pointer, const char* value) {
    json[Json::json_pointer(pointer)] = Json::parse(value);
    return json;
}

/// A .glb file, with a binary chunk if there is any `binary`.
inline std::string as_glb(const std::string& json, const std::string& binary = {}) {
    const auto word = [](std::size_t value) {
        return std::string{char(value), char(value >> 8U), char(value >> 16U), char(value >> 24U)};
    };
    const auto chunk = [&](const char* type, std::string data, char padding) {
        data.resize((data.size() + 3) / 4 * 4, padding);
        return data.empty() ? data : word(data.size()) + std::string(type, 4) + data;
    };
    const std::string chunks = chunk("JSON", json, ' ') + chunk("BIN", binary, '\0');
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

/// A change to a good file, and words that the error must then hold.
struct Damage {
    const char* pointer;
    const char* value;
    const char* error;
};

template <class Action>
void check_fails_with(const std::string& words, Action action) {
    std::string message = "no error";
    try {
        action();
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    CHECK_MESSAGE(message.find(words) != std::string::npos, words, " is not in: ", message);
}

inline bool is_near(glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-4f; }

/// A new folder that is removed afterwards.
class ScratchFolder {
  public:
    ScratchFolder() { fs::create_directory(path_); }
    ~ScratchFolder() { fs::remove_all(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] std::string path(const char* name) const { return (path_ / name).string(); }
    std::string write(const char* name, const std::string& contents) const {
        studio::write_file_atomically(path(name), contents);
        return path(name);
    }

  private:
    fs::path path_ =
        fs::temp_directory_path() / ("fog-studio-" + std::to_string(std::random_device()()));
};
