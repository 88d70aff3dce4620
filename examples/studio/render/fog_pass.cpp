#include "render/fog_pass.hpp"

#include "common/check.hpp"
#include "render/glsl/interface.hpp"

#include <utility>

namespace studio {
namespace {

using example::check;

/// The picture is stored already exposed. `Frame::intensity` does that for all that glows, which
/// leaves the fog's own colour.
template <class Fog>
Fog exposed(Fog fog, float exposure) {
    fog.color *= exposure;
    return fog;
}

} // namespace

FogPass::FogPass(const bench::RendererKind& kind, bench::GlLoader load)
    : kind_(kind), library_(load),
      baseline_(kind.role == bench::Role::library ? nullptr : kind.create(load)) {}

FogPass::~FogPass() { destroy(library_); }

std::size_t FogPass::gpu_memory_bytes() const {
    return baseline_ ? baseline_->gpu_memory_bytes() : fog_spheres::gpu_memory_bytes(library_);
}

void FogPass::upload(const Setup& setup, std::vector<Sphere> spheres,
                     const ShadowMaps& shadow_maps) {
    bench::Glows glows{std::move(spheres), {}, {}, shadow_maps.of_lights()};
    for (const Light& light : setup.lights) glows.lights.push_back(for_library(light));
    for (const Mist& mist : setup.mists)
        glows.mists.push_back(exposed(for_library(mist), setup.exposure));
    if (setup.sun && shadow_maps.of_sun()) glows.shadow_maps.push_back(*shadow_maps.of_sun());

    if (baseline_) {
        baseline_->upload(glows);
    } else {
        check(upload_spheres(library_, glows.spheres.data(), glows.spheres.size()));
        check(upload_lights(library_, glows.lights.data(), glows.lights.size()));
        check(upload_mist(library_, glows.mists.data(), glows.mists.size()));
        check(use_shadow_maps(library_, glows.shadow_maps.data(), glows.shadow_maps.size()));
    }
}

void FogPass::set_conditions(const Setup& setup, const ViewSettings& view) {
    conditions_ = frame_settings(setup, static_cast<float>(view.time));
    conditions_.intensity *= setup.exposure;
    conditions_.air = exposed(conditions_.air, setup.exposure);
    conditions_.heatmap = view.show == Show::heatmap;
    builds_ = 1 + (view.settles_at_once ? kind_.settling_frames : 0);
}

void FogPass::draw(const View& view, PassTimer& timer) {
    const fog_spheres::Frame frame = frame_for(view);
    if (baseline_) {
        baseline_->prepare(frame);
        timer.time(Pass::fog_buckets, [&] {
            for (int i = 0; i < builds_; ++i) baseline_->build(frame);
        });
        timer.time(Pass::fog_shading, [&] { baseline_->draw(frame); });
    } else {
        timer.time(Pass::fog_buckets, [&] { check(build_buckets(library_, frame)); });
        timer.time(Pass::fog_shading, [&] { check(draw_tiles(library_)); });
        check(bind_transparency(library_, glsl::fog_bindings));
    }
}

void FogPass::draw_with_library(const View& view) {
    check(render_fog_spheres(library_, frame_for(view)));
    check(bind_transparency(library_, glsl::fog_bindings));
}

fog_spheres::Frame FogPass::frame_for(const View& view) const {
    fog_spheres::Frame frame = conditions_;
    frame.view = view.view;
    frame.projection = view.projection;
    frame.depth_texture = view.target->depth;
    // To the library, a colour texture selects the compute back end. Baselines always need it.
    if (baseline_ || kind_.pipeline == bench::Pipeline::compute)
        frame.color_texture = view.target->color;
    return frame;
}

} // namespace studio
