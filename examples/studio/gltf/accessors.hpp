// Checked access to the arrays of a glTF file. Faults throw `std::runtime_error`.
#pragma once

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace studio::gltf {

/// Keeps a small file from asking for all the memory there is.
inline constexpr std::size_t max_vertices = 30'000'000;

/// "meshes[3]".
inline std::string item_name(const char* list, int index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

template <class Item>
const Item& item_at(const std::vector<Item>& items, int index, const char* list) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        throw std::runtime_error(item_name(list, index) + " is used but does not exist");
    }
    return items[static_cast<std::size_t>(index)];
}

/// Runs `action`, and starts the message of any fault in it with the item's name.
template <class Action>
auto naming_faults(const char* list, int index, Action action) {
    try {
        return action();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(item_name(list, index) + ": " + error.what());
    }
}

inline int integer_or(const tinygltf::Value& value, int absent) {
    return value.IsInt() ? value.GetNumberAsInt() : absent;
}

/// The numbers of a property, or `absent` if the file has none.
template <glm::length_t length>
glm::vec<length, float> vector_or(const std::vector<double>& numbers,
                                  glm::vec<length, float> absent, const std::string& name) {
    if (numbers.empty()) return absent;
    if (numbers.size() != length) {
        throw std::runtime_error(name + " must have " + std::to_string(length) + " numbers");
    }
    glm::vec<length, float> vector;
    for (glm::length_t i = 0; i < length; ++i) {
        vector[i] = static_cast<float>(numbers[static_cast<std::size_t>(i)]);
    }
    return vector;
}

/// A member of an extension's object; a null value if either is missing.
tinygltf::Value extension_member(const tinygltf::ExtensionMap& extensions, const char* extension,
                                 const char* member);

/// The first of a buffer view's bytes, all of which exist.
const unsigned char* data_of(const tinygltf::Model& model, const tinygltf::BufferView& view);

/// The elements of an accessor of any component type, strided or sparse, padded to (x, 0, 0, 1).
/// Doubles hold every 32-bit index exactly.
std::vector<glm::dvec4> read_accessor(const tinygltf::Model& model, int index);

} // namespace studio::gltf
