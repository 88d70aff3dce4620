// What the fog is shown on: surfaces, their surroundings, and the set-up that they start with.
#pragma once

#include "scene/mesh.hpp"
#include "setup/setup.hpp"

#include <glm/gtc/type_precision.hpp>

#include <optional>
#include <string>
#include <vector>

namespace studio {

enum class Wrap { repeat, mirror, clamp };

/// sRGB colours with linear alpha. The first row is at v = 0.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> texels;
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
};

enum class Surface {
    opaque,
    cutout, ///< has holes where its alpha is under `alpha_cutoff`
    glass,  ///< alpha-blended after the fog
    water,  ///< lies in the plane y = 0, and mirrors the scene
};

struct Material {
    Surface surface = Surface::opaque;
    glm::vec4 color{1.0f};
    std::optional<std::size_t> color_image; ///< in `Scene::images`
    glm::vec3 emission{0.0f};
    std::optional<std::size_t> emission_image;
    float roughness = 0.9f;
    /// The share of the light from behind that shines through, as with paper and leaves.
    float translucency = 0.0f;
    /// The height of the colour image's white above its black.
    float relief = 0.0f;
    float alpha_cutoff = 0.5f;
    bool double_sided = true;
    /// False for a shade or a flame, which would hide the light inside it.
    bool casts_shadows = true;
};

struct Part {
    Material material;
    Mesh mesh;
};

/// What lies round the scene.
struct Environment {
    /// Or the moon. It lights the surfaces unless the set-up has its own.
    Sun sun{{{-0.17f, -0.33f, 0.93f}, {0.42f, 0.62f, 1.0f}, 1.0f}};
    /// Scales the night sky and the light that it sheds, to suit the scene's exposure.
    float night_brightness = 1.0f;
    /// Added to the sky.
    glm::vec3 daylight{0.0f};
    /// Added to the light on every surface, in place of what would bounce there.
    glm::vec3 bounced_light{0.0f};
};

struct Scene {
    std::vector<Part> parts;
    std::vector<Image> images;
    Environment environment;
    /// Each drifts round its place. They belong to the scenery, and are not edited or saved.
    std::vector<Sphere> fireflies;
    /// How far away the subject is, which sets the scale of flying and of new items.
    float focus_distance = 15.0f;
    Setup initial_setup;
    /// What the user should know about how the file was read.
    std::string notice;

    struct Sibling {
        std::string label;
        std::string source; ///< what opens it
    };
    /// The other scenes in the same file.
    std::vector<Sibling> siblings;
};

Bounds bounds_of(const Scene& scene);

/// Calls `visit(corner, edge, other_edge)`.
template <class Visit>
void for_each_triangle(const Scene& scene, Visit visit) {
    for (const Part& part : scene.parts) {
        const Mesh& mesh = part.mesh;
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[i]].position; };
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            visit(corner(i), corner(i + 1) - corner(i), corner(i + 2) - corner(i));
        }
    }
}

/// Where the firefly has drifted to, and how bright it is, at a time in seconds.
Sphere firefly_at(const Sphere& firefly, double time);

/// Where a light ends, by the library's rule for those with no range.
float reach_of(const Light& light);

} // namespace studio
