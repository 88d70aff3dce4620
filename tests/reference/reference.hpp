// The right picture in double precision, one pixel at a time. It shares no code with the shaders.
#pragma once

#include "integrals.hpp"
#include "shadows.hpp"
#include "widening.hpp"

#include <vector>

namespace fog_reference {

/// The fog of one pixel, and what the accuracy rule needs to know of it.
struct Fog {
    /// The pixel becomes `before * transmittance + color`.
    glm::dvec3 color{0.0};
    double transmittance = 1.0;
    /// Whether the ray meets any fog, sphere or light.
    bool changes_pixel = false;
    /// Whether a shadow map hides a light or the sun from any of the ray.
    bool meets_shadow = false;
    /// The peak of the brightest sphere that the visible ray meets.
    double sphere_peak = 0.0;
    /// The index of each light that reaches the ray, and what it adds to the brightest channel.
    std::vector<std::pair<std::size_t, double>> lights;
};

/// The spheres, lights and mists that rays of one row of pixels can meet.
struct Row {
    std::vector<std::size_t> spheres;
    std::vector<std::size_t> lights;
    std::vector<std::size_t> mists;
};

/// What a frame draws besides its spheres, lights, sun and air. All of it must be valid.
struct Surroundings {
    std::vector<fog_spheres::Mist> mists = {};
    std::vector<ShadowImage> shadow_maps = {};
    /// The reference does not know the built-in noise, and takes its mean.
    NoiseImage noise = {};
};

class Reference {
  public:
    /// `frame` is read as by `Camera`; its textures, gamma, dither and heatmap are ignored. Bad
    /// spheres are skipped. The lights must be valid.
    Reference(const fog_spheres::Frame& frame, const std::vector<fog_spheres::Sphere>& spheres,
              const std::vector<fog_spheres::Light>& lights = {},
              const Surroundings& surroundings = {});

    /// The fog at a pixel of the target, whose depth buffer holds `depth` there.
    [[nodiscard]] glm::dvec3 color(glm::ivec2 pixel, double depth) const {
        return fog(row(pixel.y), pixel, depth, Hair::exact).color;
    }

    /// The same in two steps, which is quicker for several pixels of a row.
    [[nodiscard]] Row row(int y) const;
    [[nodiscard]] Fog fog(const Row& row, glm::ivec2 pixel, double depth, Hair hair) const;

    /// The pixels that show the lights' bulbs. A sparse sample of a picture should include them,
    /// because a light's tolerance follows its brightest pixel.
    [[nodiscard]] std::vector<glm::ivec2> bulb_pixels() const;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] std::size_t light_count() const { return lights_.size(); }
    [[nodiscard]] bool has_glare() const { return anisotropy_ != 0.0 && !lights_.empty(); }
    [[nodiscard]] bool has_noise() const { return medium_.has_noise(); }
    /// Whether there are shadows, a sun or fog, so that `judge_fog` applies instead of `judge`.
    [[nodiscard]] bool has_fog_or_shadows() const;

  private:
    struct ColoredSphere {
        Spheroid shape;
        glm::dvec3 peak;
    };
    struct ColoredLamp {
        Lamp lamp;
        glm::dvec3 color;
        std::optional<glm::dmat4> world_to_bounds;
        Shadows shadows;
        Widening widening;
    };
    struct ColoredSun {
        glm::dvec3 direction;
        glm::dvec3 color;
        Shadows shadows;
    };

    Camera camera_;
    Medium medium_;
    double scattering_;
    double extinction_;
    double anisotropy_;
    std::vector<ColoredSphere> spheres_;
    std::vector<ColoredLamp> lights_;
    std::optional<ColoredSun> sun_;
};

} // namespace fog_reference
