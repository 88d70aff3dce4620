#include "render/fog_pass.hpp"

#include "render/glsl/interface.hpp"

#include <stdexcept>

namespace studio {
namespace {

void require(const fog_spheres::Result& result) {
    if (!result) throw std::runtime_error(result.message());
}

} // namespace

FogPass::FogPass(const bench::RendererKind& kind, bench::GlLoader load)
    : kind_(kind), library_(load),
      baseline_(kind.role == bench::Role::library ? nullptr : kind.create(load)) {}

FogPass::~FogPass() { destroy(library_); }

std::size_t FogPass::gpu_memory_bytes() const {
    return baseline_ ? baseline_->gpu_memory_bytes() : fog_spheres::gpu_memory_bytes(library_);
}

void FogPass::upload(const bench::Glows& glows) {
    if (baseline_) {
        baseline_->upload(glows);
    } else {
        require(upload_spheres(library_, glows.spheres.data(), glows.spheres.size()));
        require(upload_lights(library_, glows.lights.data(), glows.lights.size()));
    }
}

void FogPass::set_conditions(const Setup& setup, bool heatmap) {
    conditions_.intensity = setup.atmosphere.intensity * setup.exposure;
    conditions_.scattering = setup.atmosphere.scattering;
    conditions_.anisotropy = setup.atmosphere.anisotropy;
    conditions_.extinction = setup.atmosphere.extinction;
    conditions_.heatmap = heatmap;
}

void FogPass::draw(const View& view, PassTimer& timer) {
    const fog_spheres::Frame frame = frame_for(view);
    if (baseline_) {
        baseline_->prepare(frame);
        timer.time(Pass::fog_buckets, [&] { baseline_->build(frame); });
        timer.time(Pass::fog_shading, [&] { baseline_->draw(frame); });
    } else {
        timer.time(Pass::fog_buckets, [&] { require(build_buckets(library_, frame)); });
        timer.time(Pass::fog_shading, [&] { require(draw_tiles(library_)); });
        require(bind_transparency(library_, glsl::fog_bindings));
    }
}

void FogPass::draw_with_library(const View& view) {
    require(render_fog_spheres(library_, frame_for(view)));
    require(bind_transparency(library_, glsl::fog_bindings));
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
