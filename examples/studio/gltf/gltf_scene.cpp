#include "gltf/gltf_scene.hpp"

#include "gltf/accessors.hpp"
#include "gltf/staging.hpp"
#include "gltf/surfaces.hpp"
#include "setup/fields.hpp"
#include "setup/files.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/transform.hpp>

#include <algorithm>
#include <deque>
#include <set>

namespace studio {
namespace {

using namespace gltf;

constexpr const char* lights_extension = "KHR_lights_punctual";

void check_required_extensions(const tinygltf::Model& model) {
    const std::set<std::string> supported = {lights_extension, "KHR_materials_emissive_strength",
                                             "KHR_mesh_quantization", "KHR_texture_transform"};
    for (const std::string& extension : model.extensionsRequired) {
        if (supported.count(extension) != 0) continue;
        throw std::runtime_error("it requires the extension " + extension +
                                 ", which the studio lacks; export it without that");
    }
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

tinygltf::Model parse(const std::filesystem::path& path, std::string& warnings) {
    const std::string bytes = read_file(path);
    if (bytes.size() > std::numeric_limits<unsigned>::max())
        throw std::runtime_error("it is over 4 GiB");
    const auto size = static_cast<unsigned>(bytes.size());
    const std::string folder = path.parent_path().u8string();

    tinygltf::TinyGLTF loader;
    tinygltf::Model model;
    std::string errors;
    const bool parsed =
        extension_of(path) == ".glb"
            ? loader.LoadBinaryFromMemory(&model, &errors, &warnings,
                                          reinterpret_cast<const unsigned char*>(bytes.data()),
                                          size, folder)
            : loader.LoadASCIIFromString(&model, &errors, &warnings, bytes.data(), size, folder);
    check_required_extensions(model); // first, since a missing one is the likely cause of a failure
    if (!parsed) throw std::runtime_error("it is not valid glTF 2: " + first_line(errors));
    if (model.asset.version.rfind("2.", 0) != 0) {
        throw std::runtime_error("it is glTF " + model.asset.version + "; export it as glTF 2");
    }
    return model;
}

glm::mat4 local_transform(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        if (node.matrix.size() != 16) throw std::runtime_error("matrix must have 16 numbers");
        return {glm::make_mat4(node.matrix.data())};
    }
    const glm::vec4 xyzw = vector_or(node.rotation, glm::vec4(0, 0, 0, 1), "rotation");
    return glm::translate(vector_or(node.translation, glm::vec3(0.0f), "translation")) *
           glm::mat4_cast(glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z))) *
           glm::scale(vector_or(node.scale, glm::vec3(1.0f), "scale"));
}

/// Where a node's light or camera points.
glm::vec3 heading_of(const glm::mat4& to_world) {
    const glm::vec3 back(to_world[2]);
    return glm::length(back) > 0.0f ? -glm::normalize(back) : glm::vec3(0.0f, 0.0f, -1.0f);
}

/// Walks the nodes, and gathers what they hold in world space.
class Importer {
  public:
    explicit Importer(const tinygltf::Model& model) : model_(model) {}

    Scene import() && {
        scene_.images = read_textures(model_);
        const int shown = std::max(model_.defaultScene, 0);
        for (const int root : item_at(model_.scenes, shown, "scenes").nodes) {
            pending_.push_back({root, glm::mat4(1.0f)});
        }
        std::set<int> visited;
        for (; !pending_.empty(); pending_.pop_front()) {
            const auto [index, parent_to_world] = pending_.front();
            const tinygltf::Node& node = item_at(model_.nodes, index, "nodes");
            try {
                if (!visited.insert(index).second) throw std::runtime_error("it has two parents");
                add_node(node, parent_to_world * local_transform(node));
            } catch (const std::runtime_error& error) {
                throw std::runtime_error(item_name("nodes", index) + ": " + error.what());
            }
        }
        if (scene_.parts.empty() && scene_.initial_setup.lights.empty()) {
            throw std::runtime_error("its scene has no triangles and no lights");
        }
        stage(scene_, staging_);
        return std::move(scene_);
    }

  private:
    struct PendingNode {
        int index;
        glm::mat4 parent_to_world;
    };

    void add_node(const tinygltf::Node& node, const glm::mat4& to_world) {
        // By the specification, a skinned mesh ignores its node's transform.
        if (node.mesh >= 0) add_mesh(node.mesh, node.skin < 0 ? to_world : glm::mat4(1.0f));
        if (node.camera >= 0) add_camera(item_at(model_.cameras, node.camera, "cameras"), to_world);
        const tinygltf::Value light = extension_member(node.extensions, lights_extension, "light");
        if (light.IsNumber()) add_light(light.GetNumberAsInt(), to_world);
        for (const int child : node.children) pending_.push_back({child, to_world});
    }

    void add_mesh(int index, const glm::mat4& to_world) {
        for (const auto& primitive : item_at(model_.meshes, index, "meshes").primitives) {
            const Part local = read_primitive(model_, primitive);
            if (local.mesh.indices.empty()) continue;
            vertex_count_ += local.mesh.vertices.size();
            if (vertex_count_ > max_vertices) {
                throw std::runtime_error("the scene has over " + std::to_string(max_vertices) +
                                         " vertices");
            }
            Part& placed = scene_.parts.emplace_back(Part{local.material, {}});
            placed.mesh.add(local.mesh, to_world);
            for (const Vertex& vertex : placed.mesh.vertices) {
                if (glm::length(vertex.position) < 1e9f) continue;
                throw std::runtime_error("its mesh lies too far from the origin");
            }
        }
    }

    void add_camera(const tinygltf::Camera& source, const glm::mat4& to_world) {
        if (staging_.camera || source.type != "perspective") return;
        Camera camera;
        camera.position = glm::vec3(to_world[3]);
        camera.look_along(heading_of(to_world));
        camera.field_of_view = glm::degrees(static_cast<float>(source.perspective.yfov));
        if (!find_fault(camera)) staging_.camera = camera;
    }

    void add_light(int index, const glm::mat4& to_world) {
        const tinygltf::Light& source = item_at(model_.lights, index, "lights");
        const std::string name = item_name("lights", index);
        Light light;
        light.position = glm::vec3(to_world[3]);
        light.color = vector_or(source.color, glm::vec3(1.0f), name + ".color");
        light.intensity = static_cast<float>(source.intensity);
        light.range = static_cast<float>(source.range);
        if (source.type == "spot") {
            // Exporters round pi/2 upwards.
            const double outer = std::min(source.spot.outerConeAngle, glm::half_pi<double>());
            light.direction = heading_of(to_world);
            light.outer_cone_angle = static_cast<float>(outer);
            light.inner_cone_angle =
                static_cast<float>(std::min(source.spot.innerConeAngle, outer));
        }
        if (const auto fault = find_fault(light)) throw std::runtime_error(name + "." + *fault);

        std::vector<Light>& lights = scene_.initial_setup.lights;
        if (source.type == "directional") {
            if (!staging_.sun)
                staging_.sun = {-heading_of(to_world), light.color * light.intensity};
        } else if (source.type != "point" && source.type != "spot") {
            throw std::runtime_error(name + ".type: must be point, spot or directional");
        } else if (lights.size() == fog_spheres::max_lights) {
            throw std::runtime_error("the scene has over " + std::to_string(lights.size()) +
                                     " lights");
        } else {
            lights.push_back(light);
        }
    }

    const tinygltf::Model& model_;
    std::deque<PendingNode> pending_;
    std::size_t vertex_count_ = 0;
    Scene scene_;
    Staging staging_;
};

} // namespace

bool is_gltf(const std::filesystem::path& path) {
    return extension_of(path) == ".gltf" || extension_of(path) == ".glb";
}

Scene gltf_scene(const std::filesystem::path& path) {
    std::string warnings;
    const tinygltf::Model model = parse(path, warnings);
    Scene scene = Importer(model).import();
    scene.notice = first_line(warnings);
    if (scene.notice.empty() && scene.initial_setup.lights.empty()) {
        scene.notice = "The file has no point or spot lights. Add some here, or export it again "
                       "with its punctual lights.";
    }
    return scene;
}

} // namespace studio
