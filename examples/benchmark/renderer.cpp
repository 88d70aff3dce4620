#include "benchmark/renderer.hpp"

#include "benchmark/baselines/baselines.hpp"
#include "common/check.hpp"

#include <fog_spheres.hpp>

namespace bench {
namespace {

using example::check;
using fog_spheres::Frame;

/// fog_spheres with its default options, state saving included.
class LibraryRenderer final : public Renderer {
  public:
    LibraryRenderer(GlLoader load, Pipeline pipeline) : context_(load), pipeline_(pipeline) {}
    ~LibraryRenderer() override { destroy(context_); }

    void upload(const Glows& glows) override {
        check(upload_spheres(context_, glows.spheres.data(), glows.spheres.size()));
        replace_all_but_spheres(glows);
    }
    void use_gpu_spheres(const Glows& glows, GLuint buffer) override {
        check(use_sphere_buffer(context_, buffer, glows.spheres.size()));
        replace_all_but_spheres(glows);
    }

    void build(const Frame& frame) override { check(build_buckets(context_, routed(frame))); }
    void draw(const Frame& /*frame*/) override { check(draw_tiles(context_)); }
    void render(const Frame& frame) override { check(render_fog_spheres(context_, routed(frame))); }

    void bind_transparency(const fog_spheres::TransparencyBindings& bindings) override {
        check(fog_spheres::bind_transparency(context_, bindings));
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const override {
        return fog_spheres::gpu_memory_bytes(context_);
    }

  private:
    /// A program without lights, mists or shadows never makes their call, so neither does its
    /// benchmark.
    template <class Item>
    void replace(fog_spheres::Result (*call)(fog_spheres::Context&, const Item*, std::size_t),
                 const std::vector<Item>& items, bool& holds_some) {
        if (items.empty() && !holds_some) return;
        check(call(context_, items.data(), items.size()));
        holds_some = !items.empty();
    }

    void replace_all_but_spheres(const Glows& glows) {
        replace(fog_spheres::upload_lights, glows.lights, has_lights_);
        replace(fog_spheres::upload_mist, glows.mists, has_mists_);
        replace(fog_spheres::use_shadow_maps, glows.shadow_maps, has_shadow_maps_);
    }

    /// A colour texture is what selects the compute back end.
    [[nodiscard]] Frame routed(Frame frame) const {
        if (pipeline_ == Pipeline::raster) frame.color_texture = 0;
        frame.sphere_buffer_may_darken = false;
        return frame;
    }

    fog_spheres::Context context_;
    Pipeline pipeline_;
    bool has_lights_ = false;
    bool has_mists_ = false;
    bool has_shadow_maps_ = false;
};

template <Pipeline Which>
std::unique_ptr<Renderer> create_library(GlLoader load) {
    return std::make_unique<LibraryRenderer>(load, Which);
}

} // namespace

bool RendererKind::supports(const Scene& scene, int samples) const {
    if (pipeline == Pipeline::compute && samples > 1) return false;
    if (!is_baseline()) return true;
    if (draws_fog != scene.has_fog_or_shadows()) return false;
    return role == Role::sphere_baseline ? scene.glows.lights.empty() : scene.glows.spheres.empty();
}

const std::vector<RendererKind>& renderer_kinds() {
    static const std::vector<RendererKind> kinds = {
        {"raster", Role::library, Pipeline::raster, true, create_library<Pipeline::raster>},
        {"mesh", Role::sphere_baseline, Pipeline::raster, false,
         [](GlLoader) { return create_mesh_baseline(); }},
        {"tiled-fullscreen", Role::sphere_baseline, Pipeline::raster, true,
         [](GlLoader) { return create_tiled_baseline(TiledShading::fullscreen); }},
        {"tiled-instanced", Role::sphere_baseline, Pipeline::raster, true,
         [](GlLoader) { return create_tiled_baseline(TiledShading::instanced); }},
        {"marched-hulls", Role::light_baseline, Pipeline::raster, false,
         [](GlLoader) { return create_light_hulls(LightIntegral::marched); }},
        {"exact-hulls", Role::light_baseline, Pipeline::raster, false,
         [](GlLoader) { return create_light_hulls(LightIntegral::closed_form); }},
        {"floor-raster", Role::floor, Pipeline::raster, false,
         [](GlLoader) { return create_floor(Pipeline::raster); }},
        {"compute", Role::library, Pipeline::compute, true, create_library<Pipeline::compute>},
        {"tiled-compute", Role::sphere_baseline, Pipeline::compute, true,
         [](GlLoader) { return create_tiled_baseline(TiledShading::compute); }},
        {"tuned", Role::sphere_baseline, Pipeline::compute, false,
         [](GlLoader) { return create_tuned_baseline(); }},
        {"froxels", Role::light_baseline, Pipeline::compute, true,
         [](GlLoader) { return create_froxels(); }, true, 32},
        {"half-march", Role::light_baseline, Pipeline::compute, true,
         [](GlLoader) { return create_half_march(); }, true},
        {"floor-compute", Role::floor, Pipeline::compute, false,
         [](GlLoader) { return create_floor(Pipeline::compute); }},
    };
    return kinds;
}

} // namespace bench
