// Mesa's software drivers end a shader's loops after a number of turns in all, without a word. So
// on those a frame's glows are drawn in slices, none of which can take that many in any tile.
#pragma once

#include "plan.hpp"

#include <array>
#include <cmath>

namespace fog_spheres::detail {

/// What one invocation of a shader does with each glow of its tile.
struct Workload {
    int rays = 1;
    int stretches = 1; ///< of each ray; all the glows are visited for each
};

/// `marched_stretches` is the number to assume for a ray through mists or noise.
inline Workload ray_workload(const Plan& plan, int marched_stretches) {
    const int form = plan.uniforms.fs_air.form;
    if (form == glsl::FS_FORM_MARCHED) return {1, marched_stretches};
    return {1, form == glsl::FS_FORM_CLEAR ? 1 : 3}; // before the air, within it and beyond it
}

/// The heaviest among a frame's passes.
inline Workload frame_workload(const Plan& plan) {
    return contains(plan.passes, Pass::shade_tiles) ? Workload{glsl::FS_BLOCK, 1}
                                                    : ray_workload(plan, glsl::FS_MOST_STRETCHES);
}

/// Finds where slices end, by adding up a bound on the turns that each glow takes in each tile.
class Slicer {
  public:
    Slicer(const Driver& gl, const Scene& scene, const Plan& plan, Workload workload)
        : gl_(gl), scene_(scene), shader_(plan.uniforms), workload_(workload),
          has_fog_(has_fog(plan, scene)), budget_(gl.dialect.loop_turns - glsl::FS_RESERVED_TURNS -
                                                  plan.uniforms.fs_scene.mask_batches) {}

    /// The end of the slice that begins with the glow `first`. It holds one at least.
    int end_of_slice(int first) {
        const glsl::FsScene& counts = shader_.fs_scene;
        if (gl_.dialect.loop_turns == 0 || fit_in_one_tile(first)) return counts.glow_count;
        Grid turns{};
        for (int id = first; id < counts.glow_count; ++id)
            if (!add(turns, place(id)) && id > first) return id;
        return counts.glow_count;
    }

  private:
    using Glow = glsl::Shader::FsGlow;
    /// The turns in each tile. In a large region, neighbouring tiles share a count.
    static constexpr int grid_side = 64;
    using Grid = std::array<std::array<int, grid_side>, grid_side>;
    static constexpr int spheres_per_read = 256;

    [[nodiscard]] int sphere_turns() const {
        const bool is_short = scene_.lights.packed.empty() && !has_fog_;
        return workload_.stretches *
               (is_short ? glsl::FS_TURNS_PER_SPHERE : glsl::FS_TURNS_PER_VISIT);
    }

    /// For one ray that misses the light by `miss` ranges or more: see fs_panels.
    [[nodiscard]] int ray_turns(const Glow& light, float miss) const {
        const glsl::FsLighting& lighting = shader_.fs_lighting;
        const int visits = workload_.stretches * glsl::FS_TURNS_PER_VISIT;
        if (!light.is_spot && !has_fog_ && lighting.extinction == 0.0f &&
            lighting.anisotropy == 0.0f && !scene_.lights.needs_weights)
            return visits;
        const float octaves = 2.0f * std::log2(2.0f / glm::clamp(miss, glsl::FS_TINY, 0.5f));
        const float haze = 2.0f * lighting.extinction / light.inverse_radius;
        const float depth = has_fog_ ? haze + glsl::FS_OPAQUE_DEPTH : haze;
        const float panels = octaves * (glsl::FS_PANELS_IN_FADE +
                                        glsl::FS_PANELS_PER_HAZY_OCTAVE * std::sqrt(depth)) +
                             glsl::FS_PANELS_PER_OPTICAL_DEPTH * depth;
        const int parts = (light.is_spot ? 3 : 1) * workload_.stretches;
        return visits +
               static_cast<int>(glm::min(panels, glsl::FS_MOST_PANELS * static_cast<float>(parts)));
    }

    /// In a tile where a ray may pass through the bulb.
    [[nodiscard]] int turns_near_bulb(const Glow& light) {
        const int apex_rays =
            light.is_spot && light.thin_within > 0.0f ? glsl::FS_APEX_BEARINGS : 0;
        // A widened ray keeps clear of the bulb, unless that is wide enough as it is.
        return workload_.rays *
               glm::max(ray_turns(light, 0.0f),
                        (1 + apex_rays) *
                            ray_turns(light, 0.25f * shader_.fs_pixel_at(light) /
                                                 shader_.fs_thinness(light).magnification));
    }

    /// Whether all the glows from `first` on would fit, even if they lay in one tile.
    bool fit_in_one_tile(int first) {
        const glsl::FsScene& counts = shader_.fs_scene;
        std::int64_t turns =
            std::int64_t{glm::max(counts.sphere_count - first, 0)} * sphere_turns();
        for (int id = glm::max(first, counts.sphere_count);
             id < counts.glow_count && turns <= budget_; ++id)
            if (const Glow light = place(id); light.inverse_radius > 0.0f)
                turns += turns_near_bulb(light);
        return turns <= budget_;
    }

    /// The spheres are read back, which costs a software driver only a copy.
    Glow place(int id) {
        const int sphere_count = shader_.fs_scene.sphere_count;
        if (id >= sphere_count)
            return shader_.fs_place_light(
                scene_.lights.packed[static_cast<std::size_t>(id - sphere_count)]);
        if (const int first = id - id % spheres_per_read; first != first_read_) {
            read_spheres(gl_, scene_.spheres, first,
                         glm::min(spheres_per_read, sphere_count - first), spheres_.data());
            first_read_ = first;
        }
        Sphere sphere = spheres_[static_cast<std::size_t>(id - first_read_)];
        if (sphere_fault(sphere) != nullptr) sphere = {Vec3(0.0f), 0.0f};
        return shader_.fs_place_sphere(glsl::vec4(sphere.position, sphere.radius),
                                       glsl::vec4(sphere.color, sphere.intensity));
    }

    /// Returns whether every count that it changed is still within the budget.
    bool add(Grid& grid, const Rectangle& pixels, int turns) const {
        if (is_empty(pixels)) return true;
        const glsl::FsRegion& region = shader_.fs_region;
        const auto cell = [](int pixel, int begin, int tiles) {
            const int tile = pixel / glsl::FS_TILE - begin / glsl::FS_TILE;
            return static_cast<std::size_t>(tile * grid_side / glm::max(tiles, grid_side));
        };
        const std::size_t first_x = cell(pixels.x_begin, region.x_begin, region.columns);
        const std::size_t last_x = cell(pixels.x_end - 1, region.x_begin, region.columns);
        const std::size_t last_y = cell(pixels.y_end - 1, region.y_begin, region.rows);
        int most = 0;
        for (std::size_t y = cell(pixels.y_begin, region.y_begin, region.rows); y <= last_y; ++y)
            for (std::size_t x = first_x; x <= last_x; ++x)
                most = glm::max(most, grid[y][x] += turns);
        return most <= budget_;
    }

    bool add(Grid& grid, const Glow& glow) {
        const Rectangle pixels = bounds_of(shader_, glow);
        if (is_empty(pixels)) return true;
        if (!glow.is_light) return add(grid, pixels, sphere_turns());

        // A ball round the bulb, a block wide. Rays that leave a bulb behind the eye miss it as
        // narrowly as those that head for its mirror image.
        const float radius = glm::max(glsl::FS_BLOCK * shader_.fs_pixel_at(glow), glsl::FS_TINY);
        const bool is_behind = !shader_.fs_orthographic() && glow.center.z < 0.0f;
        const Glow ball = shader_.fs_glow(glow.center / (is_behind ? -radius : radius),
                                          glow.inverse_radius / radius, glow.color);
        const int elsewhere =
            workload_.rays * ray_turns(glow, radius / shader_.fs_thinness(glow).magnification);
        const bool fits = add(grid, pixels, elsewhere);
        return add(grid, bounds_of(shader_, ball), turns_near_bulb(glow) - elsewhere) && fits;
    }

    const Driver& gl_;
    const Scene& scene_;
    glsl::Shader shader_;
    Workload workload_;
    bool has_fog_;
    int budget_;
    std::array<Sphere, spheres_per_read> spheres_;
    int first_read_ = -1;
};

} // namespace fog_spheres::detail
