#include "gltf/file.hpp"

#include "gltf/accessors.hpp"
#include "gltf/compression.hpp"
#include "gltf/extensions.hpp"
#include "setup/files.hpp"
#include "setup/text.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <cstring>

namespace studio::gltf {
namespace {

using Json = nlohmann::json;

[[noreturn]] void refuse_as_invalid(const std::string& reason) {
    throw std::runtime_error("it is not valid glTF 2: " + reason.substr(0, reason.find('\n')));
}

// ---- The .glb container: a header, a chunk of JSON, and then the binary chunk

constexpr std::size_t glb_length_at = 8;
constexpr std::size_t glb_json_length_at = 12;
constexpr std::size_t glb_json_at = 20;

std::string json_in_glb(const std::string& glb) {
    std::uint32_t length = 0;
    if (glb.size() < glb_json_at || glb.rfind("glTF", 0) != 0)
        refuse_as_invalid("it has no .glb header");
    std::memcpy(&length, &glb[glb_json_length_at], sizeof length);
    if (length > glb.size() - glb_json_at) refuse_as_invalid("it is cut short");
    return glb.substr(glb_json_at, length);
}

void replace_json_in_glb(std::string& glb, std::string json) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    glb.replace(glb_json_at, json_in_glb(glb).size(), json);
    const auto store = [&](std::size_t at, std::size_t length) {
        const auto word = static_cast<std::uint32_t>(length);
        std::memcpy(&glb[at], &word, sizeof word);
    };
    store(glb_length_at, glb.size());
    store(glb_json_length_at, json.size());
}

// ---- What tinygltf would get wrong

/// Calls `visit` with each element of the list at `pointer`, if there is one, and its index.
template <class Visit>
void for_each_in(Json& parent, const char* pointer, Visit visit) {
    const Json::json_pointer list(pointer);
    if (!parent.contains(list)) return;
    int index = 0;
    for (Json& element : parent[list]) visit(element, index++);
}

/// tinygltf gives a light's property its default if it has the wrong type.
void check_light(const Json& light, int index) {
    for (const char* property : {"/intensity", "/range", "/color/0", "/color/1", "/color/2",
                                 "/spot/innerConeAngle", "/spot/outerConeAngle"}) {
        const Json::json_pointer pointer(property);
        const bool is_color = pointer.parent_pointer().to_string() == "/color";
        if (!light.contains(is_color ? pointer.parent_pointer() : pointer)) continue;
        if (light.contains(pointer) && light[pointer].is_number()) continue;
        throw std::runtime_error(item_name("lights", index) +
                                 (is_color ? ".color: must be a list of 3 numbers"
                                           : "." + pointer.back() + ": must be a number"));
    }
}

bool has_extension(const Json& object, const char* extension) {
    return object.contains("extensions") && object["extensions"].contains(extension);
}

/// tinygltf refuses buffers and indices that have no data until they are decompressed.
void hide_compressed_data(Json& root) {
    for_each_in(root, "/buffers", [](Json& buffer, int) {
        if (!has_extension(buffer, meshopt_extension)) return;
        buffer = {{"byteLength", 1}, {"uri", "data:application/octet-stream;base64,AA=="}};
    });
    for_each_in(root, "/meshes", [](Json& mesh, int) {
        for_each_in(mesh, "/primitives", [](Json& primitive, int) {
            if (has_extension(primitive, draco_extension)) primitive.erase("indices");
        });
    });
}

std::string checked_for_tinygltf(const std::string& text) {
    try {
        Json root = Json::parse(text);
        for_each_in(root, "/extensionsRequired",
                    [](const Json& name, int) { check_required_extension(name); });
        for_each_in(root, "/extensions/KHR_lights_punctual/lights", check_light);
        hide_compressed_data(root);
        return root.dump();
    } catch (const Json::exception& error) {
        refuse_as_invalid(json_fault(error));
    }
}

/// To tinygltf, a picture in a format that it lacks would be a fault in the whole file.
bool decode_image_if_possible(tinygltf::Image* image, int index, std::string* /*errors*/,
                              std::string* warnings, int width, int height,
                              const unsigned char* bytes, int size, void* /*user_data*/) {
    tinygltf::LoadImageData(image, index, warnings, warnings, width, height, bytes, size, nullptr);
    return true;
}

} // namespace

tinygltf::Model read_model(const std::filesystem::path& path) {
    const bool is_glb = extension_of(path) == ".glb";
    std::string bytes = read_file(path);
    if (is_glb) {
        replace_json_in_glb(bytes, checked_for_tinygltf(json_in_glb(bytes)));
    } else {
        bytes = checked_for_tinygltf(bytes);
    }
    if (bytes.size() > std::numeric_limits<unsigned>::max())
        throw std::runtime_error("it is over 4 GiB");
    const auto size = static_cast<unsigned>(bytes.size());
    const std::string folder = path.parent_path().u8string();

    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(decode_image_if_possible, nullptr);
    tinygltf::Model model;
    std::string errors;
    std::string warnings;
    const bool parsed =
        is_glb ? loader.LoadBinaryFromMemory(&model, &errors, &warnings,
                                             reinterpret_cast<const unsigned char*>(bytes.data()),
                                             size, folder)
               : loader.LoadASCIIFromString(&model, &errors, &warnings, bytes.data(), size, folder);
    if (!parsed) refuse_as_invalid(errors);
    if (model.asset.version.rfind("2.", 0) != 0) {
        throw std::runtime_error("it is glTF " + model.asset.version + "; export it as glTF 2");
    }
    decompress(model);
    return model;
}

} // namespace studio::gltf
