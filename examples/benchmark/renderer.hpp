// Every way of drawing the fog that the benchmark compares, behind one interface.
#pragma once

#include "benchmark/scenes.hpp"

#include <memory>
#include <string>
#include <vector>

namespace bench {

/// Adds fog to a frame: `upload`, `prepare`, then `render` (or `build` and `draw`) any number of
/// times. Failures throw `std::runtime_error`.
///
/// Set both of the frame's textures, bind a framebuffer that draws to `color_texture`, and let the
/// viewport cover it. The baselines need a perspective camera with a finite far plane and GL's
/// default depth convention. They leave the depth test, blending and culling off, and change the
/// program, the vertex array, the blend function, texture and image unit 0, and storage bindings 0
/// to 2. Those that draw fog also change image unit 1, texture units 10 to 15 and uniform
/// binding 15.
class Renderer {
  public:
    virtual ~Renderer() = default;

    virtual void upload(const Glows& glows) = 0;
    /// As `upload`, for spheres that a particle system keeps in `buffer` as well.
    virtual void use_gpu_spheres(const Glows& glows, GLuint /*buffer*/) { upload(glows); }

    /// What the baselines are let off timing: compiling, and sizing their buckets so that every id
    /// fits. It can wait for the GPU. Repeat it when the depth, camera, target, settings or glows
    /// change.
    virtual void prepare(const fog_spheres::Frame& /*frame*/) {}

    /// Sorts the glows into buckets, or does whatever else comes before the full-size pass.
    virtual void build(const fog_spheres::Frame& /*frame*/) {}
    /// Shades the frame last built.
    virtual void draw(const fog_spheres::Frame& frame) = 0;
    virtual void render(const fog_spheres::Frame& frame) {
        build(frame);
        draw(frame);
    }

    /// Binds the fog of the frame last built for transparent surfaces. Only the library can.
    virtual void bind_transparency(const fog_spheres::TransparencyBindings& /*bindings*/) {}

    [[nodiscard]] virtual std::size_t gpu_memory_bytes() const = 0;
};

enum class Pipeline { raster, compute };

enum class Role {
    library,         ///< fog_spheres itself
    sphere_baseline, ///< draws no lights
    light_baseline,  ///< draws no spheres
    floor,           ///< draws no fog: reads depth and adds a constant to every pixel
};

/// Maps a GL function's name to its address.
using GlLoader = GLADloadfunc;

struct RendererKind {
    std::string name;
    Role role;
    Pipeline pipeline;
    /// False where `build` does nothing.
    bool has_buckets;
    std::unique_ptr<Renderer> (*create)(GlLoader load);
    /// For a light baseline: whether it is the kind that draws air, mist, the sun and shadows.
    bool draws_fog = false;
    /// How many still frames its picture is given to settle. 0 if it keeps no history.
    int settling_frames = 0;

    [[nodiscard]] bool is_baseline() const { return role != Role::library && role != Role::floor; }
    /// Whether it is meant for this scene, in a target with this many samples a pixel.
    [[nodiscard]] bool supports(const Scene& scene, int samples) const;
};

const std::vector<RendererKind>& renderer_kinds();

} // namespace bench
