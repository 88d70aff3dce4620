// A scene's meshes and images in GL objects.
#pragma once

#include "common/gl_objects.hpp"
#include "scene/scene.hpp"

namespace studio {

/// For a shadow map, only the parts that cast shadows are drawn, and both faces of them.
enum class Purpose { picture, shadow_map };

class GpuScene {
  public:
    explicit GpuScene(const Scene& scene);

    [[nodiscard]] bool has(Surface surface) const;

    /// Draws the parts of one kind with the current program, giving it each one's `Material` block
    /// and images.
    void draw(Surface surface, Purpose purpose) const;

    /// Puts the farthest parts first, as blending needs.
    void sort_glass(const glm::mat4& view);

  private:
    struct GpuPart {
        Material material;
        glm::vec3 centre;
        GLsizei index_count;
        example::GlObject vertices;
        example::GlObject indices;
        example::GlObject material_block;
    };

    [[nodiscard]] GLuint texture(std::optional<std::size_t> image) const;

    std::vector<GpuPart> parts_;
    std::vector<example::GlObject> textures_;
    example::GlObject white_;
    example::GlObject vertex_array_ = example::create_vertex_array();
};

} // namespace studio
