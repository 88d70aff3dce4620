// How a set-up is shown. None of this is saved with it.
#pragma once

#include "benchmark/renderer.hpp"
#include "scene/scene.hpp"

#include <array>

namespace studio {

enum class Show { fog, no_fog, split, heatmap };
inline constexpr std::array<const char*, 4> show_names = {"fog", "no-fog", "split", "heatmap"};

struct ViewSettings {
    Show show = Show::fog;
    /// One of `bench::renderer_kinds`.
    const bench::RendererKind* renderer = &bench::renderer_kinds().front();
    bool orthographic = false;
    bool reversed_depth = false;
    bool msaa = true;
    /// Seconds, for the fireflies, the ripples and the wind.
    double time = 0.0;
    /// Gives a renderer that keeps a history all its still frames within one picture.
    bool settles_at_once = false;

    [[nodiscard]] bool uses_library() const { return renderer->role == bench::Role::library; }
    [[nodiscard]] bool allows_msaa() const { return renderer->pipeline == bench::Pipeline::raster; }

    /// Turns off what the renderer cannot do.
    void limit_to_renderer() {
        if (!allows_msaa()) msaa = false;
        if (uses_library()) return;
        orthographic = reversed_depth = false;
        if (show == Show::heatmap) show = Show::fog;
    }

    [[nodiscard]] Lens lens(const Scene& scene, glm::vec2 picture_size) const {
        return {picture_size.x / picture_size.y, scene.focus_distance, orthographic,
                reversed_depth};
    }
};

} // namespace studio
