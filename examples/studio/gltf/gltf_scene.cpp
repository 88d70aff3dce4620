#include "gltf/gltf_scene.hpp"

#include "gltf/accessors.hpp"
#include "gltf/extensions.hpp"
#include "gltf/file.hpp"
#include "gltf/omissions.hpp"
#include "gltf/staging.hpp"
#include "gltf/surfaces.hpp"
#include "gltf/transforms.hpp"
#include "setup/fields.hpp"
#include "setup/files.hpp"
#include "setup/text.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <charconv>
#include <deque>
#include <set>

namespace studio {
namespace {

using namespace gltf;

struct Source {
    std::filesystem::path file;
    std::optional<int> scene;
};

Source source_of(const std::filesystem::path& path) {
    const std::string name = path.u8string();
    const std::size_t mark = name.rfind('#');
    if (mark == std::string::npos) return {path, std::nullopt};
    int scene = 0;
    const char* end = name.data() + name.size();
    const auto [stop, error] = std::from_chars(name.data() + mark + 1, end, scene);
    if (error != std::errc() || stop != end) return {path, std::nullopt};
    return {std::filesystem::u8path(name.substr(0, mark)), scene};
}

/// Every new Blender file has a camera here, which says nothing of what was then modelled.
bool is_blenders_default(const Camera& camera) {
    return glm::distance(camera.position, glm::vec3(7.35889f, 4.95831f, 6.92579f)) < 1e-3f;
}

/// Where a node's light or camera points.
glm::vec3 heading_of(const glm::mat4& to_world) {
    const glm::vec3 back(to_world[2]);
    return glm::length(back) > 0.0f ? -glm::normalize(back) : glm::vec3(0.0f, 0.0f, -1.0f);
}

/// Walks the nodes, and gathers what they hold in world space.
class Importer {
  public:
    explicit Importer(const tinygltf::Model& model)
        : model_(model), omissions_(omissions_from(model)) {}

    Scene import(int shown) && {
        scene_.images = read_textures(model_);
        for (const int root : item_at(model_.scenes, shown, "scenes").nodes) {
            pending_.push_back({root, glm::mat4(1.0f)});
        }
        std::set<int> visited;
        for (; !pending_.empty(); pending_.pop_front()) {
            const PendingNode next = pending_.front();
            const tinygltf::Node& node = item_at(model_.nodes, next.index, "nodes");
            naming_faults("nodes", next.index, [&] {
                if (!visited.insert(next.index).second)
                    throw std::runtime_error("it has two parents");
                add_node(node, next.parent_to_world * local_transform(node));
            });
        }
        if (scene_.parts.empty() && scene_.initial_setup.lights.empty() &&
            model_.scenes.size() == 1) {
            throw std::runtime_error("its scene has no triangles and no lights");
        }
        stage(scene_, staging_);
        if (!omissions_.empty()) scene_.notice = "Left out: " + comma_separated(omissions_) + ".";
        return std::move(scene_);
    }

  private:
    struct PendingNode {
        int index;
        glm::mat4 parent_to_world;
    };

    void add_node(const tinygltf::Node& node, const glm::mat4& to_world) {
        // By the specification, a skinned mesh ignores its node's transform.
        if (node.mesh >= 0) add_mesh(node, node.skin < 0 ? to_world : glm::mat4(1.0f));
        if (node.camera >= 0) add_camera(item_at(model_.cameras, node.camera, "cameras"), to_world);
        const tinygltf::Value light = extension_member(node.extensions, lights_extension, "light");
        if (light.IsNumber()) add_light(light.GetNumberAsInt(), node.name, to_world);
        for (const int child : node.children) pending_.push_back({child, to_world});
    }

    void add_mesh(const tinygltf::Node& node, const glm::mat4& to_world) {
        const std::vector<glm::mat4> instances = instance_transforms(model_, node);
        for (const auto& primitive : item_at(model_.meshes, node.mesh, "meshes").primitives) {
            const Part local = read_primitive(model_, primitive);
            if (local.mesh.indices.empty()) continue;
            // A mesh of few vertices can still have any number of triangles.
            vertex_count_ += instances.size() *
                             std::max(local.mesh.vertices.size(), local.mesh.indices.size() / 6);
            if (vertex_count_ > max_vertices) {
                throw std::runtime_error("the scene has over " + std::to_string(max_vertices) +
                                         " vertices");
            }
            Part& placed = scene_.parts.emplace_back(Part{local.material, {}});
            for (const glm::mat4& instance : instances)
                placed.mesh.add(local.mesh, to_world * instance);
            for (const Vertex& vertex : placed.mesh.vertices) {
                if (glm::length(vertex.position) < 1e9f) continue;
                throw std::runtime_error("its mesh lies too far from the origin");
            }
        }
    }

    void add_camera(const tinygltf::Camera& source, const glm::mat4& to_world) {
        Camera camera;
        camera.position = glm::vec3(to_world[3]);
        camera.look_along(heading_of(to_world));
        camera.roll_towards(to_world[1]);
        camera.field_of_view = glm::degrees(static_cast<float>(source.perspective.yfov));
        if (source.type != "perspective") {
            omissions_.insert("orthographic cameras");
        } else if (is_blenders_default(camera)) {
            omissions_.insert("Blender's default camera");
        } else if (const auto fault = find_fault(camera)) {
            omissions_.insert("a camera (" + *fault + ")");
        } else if (staging_.camera) {
            omissions_.insert("cameras after the first");
        } else {
            staging_.camera = camera;
        }
    }

    void add_light(int index, const std::string& node_name, const glm::mat4& to_world) {
        const tinygltf::Light& source = item_at(model_.lights, index, "lights");
        const std::string name = item_name("lights", index);
        Light light;
        // The node's name is what a modelling program shows, and many nodes may share one light.
        light.name = node_name.empty() ? source.name : node_name;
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
            if (staging_.sun) omissions_.insert("directional lights after the first");
            if (!staging_.sun)
                staging_.sun = Sun{{heading_of(to_world), light.color, light.intensity}};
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
    Omissions omissions_;
    std::deque<PendingNode> pending_;
    std::size_t vertex_count_ = 0;
    Scene scene_;
    Staging staging_;
};

std::vector<Scene::Sibling> siblings_of(const tinygltf::Model& model, int shown,
                                        const std::filesystem::path& file) {
    std::vector<Scene::Sibling> siblings;
    for (int index = 0; index < static_cast<int>(model.scenes.size()); ++index) {
        if (index == shown) continue;
        const std::string number = "#" + std::to_string(index);
        const std::string& name = item_at(model.scenes, index, "scenes").name;
        siblings.push_back(
            {file.filename().u8string() + number + (name.empty() ? "" : " (" + name + ")"),
             file.u8string() + number});
    }
    return siblings;
}

} // namespace

bool is_gltf(const std::filesystem::path& path) {
    const std::string extension = extension_of(source_of(path).file);
    return extension == ".gltf" || extension == ".glb";
}

Scene gltf_scene(const std::filesystem::path& path) {
    const Source source = source_of(path);
    const tinygltf::Model model = read_model(source.file);
    const int shown = source.scene.value_or(std::max(model.defaultScene, 0));
    Scene scene = Importer(model).import(shown);
    scene.siblings = siblings_of(model, shown, source.file);

    if (scene.initial_setup.lights.empty()) {
        add_line(scene.notice,
                 model.lights.empty()
                     ? "The file has no lights. Add some here, or export it again with its "
                       "punctual lights."
                     : "This scene has no point or spot lights.");
    }
    if (!scene.siblings.empty()) {
        const auto label_of = [](const Scene::Sibling& sibling) { return sibling.label; };
        add_line(scene.notice, "The file's other scenes are in the Scene menu, or open by name: " +
                                   comma_separated(scene.siblings, label_of) + ".");
    }
    return scene;
}

} // namespace studio
