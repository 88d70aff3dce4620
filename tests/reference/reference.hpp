// The right picture in double precision, one pixel at a time. It shares no code with the shaders.
#pragma once

#include "integrals.hpp"

#include <vector>

namespace fog_reference {

/// The fog of one pixel, and what the accuracy rule needs to know of it.
struct Fog {
    glm::dvec3 color{0.0};
    /// The peak of the brightest sphere that the visible ray meets.
    double sphere_peak = 0.0;
    /// The index of each light that reaches the ray, and what it adds to the brightest channel.
    std::vector<std::pair<std::size_t, double>> lights;
};

/// The spheres and lights that rays of one row of pixels can meet.
struct Row {
    std::vector<std::size_t> spheres;
    std::vector<std::size_t> lights;
};

/// Moves every rim and cone by about what single precision cannot resolve.
enum class Hair { thinner = -1, exact = 0, thicker = 1 };

class Reference {
  public:
    /// `frame` is read as by `Camera`; its textures, gamma, dither and heatmap are ignored. Bad
    /// spheres are skipped. The lights must be valid.
    Reference(const fog_spheres::Frame& frame, const std::vector<fog_spheres::Sphere>& spheres,
              const std::vector<fog_spheres::Light>& lights = {});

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

  private:
    struct ColoredSphere {
        Ball ball;
        glm::dvec3 peak;
    };
    struct ColoredLamp {
        Lamp lamp;
        glm::dvec3 color;
    };

    Camera camera_;
    double extinction_;
    double anisotropy_;
    std::vector<ColoredSphere> spheres_;
    std::vector<ColoredLamp> lights_;
};

} // namespace fog_reference
