// The studio's frame, from the reflection to tone mapping.
#pragma once

#include "editor/document.hpp"
#include "render/fog_pass.hpp"
#include "render/scenery.hpp"
#include "render/tone_mapper.hpp"

namespace studio {

class Picture {
  public:
    explicit Picture(bench::GlLoader load) : load_(load) {}

    /// Draws a new picture of this many pixels. Throws `std::runtime_error`.
    void render(const Document& document, const ViewSettings& settings, glm::ivec2 size);

    /// Stretches the last picture, if any, over a rectangle of the default framebuffer, and leaves
    /// that bound.
    void show(glm::ivec2 corner, glm::ivec2 size) const;

    PassTimer& timer() { return timer_; }
    [[nodiscard]] std::size_t fog_memory_bytes() const {
        return fog_ ? fog_->gpu_memory_bytes() : 0;
    }

  private:
    void fit_targets(glm::ivec2 size, int samples);
    void upload(const Document& document, const ViewSettings& settings);
    GLuint draw_reflection(const Camera& camera, Lens lens, bool fogged);
    void draw_hdr(const Camera& camera, const Lens& lens, Show show, bool uses_library);
    void tone_map(bool filmic, int columns);

    bench::GlLoader load_;
    SceneryPrograms programs_;
    ToneMapper tone_mapper_;
    PassTimer timer_;
    std::optional<Scenery> scenery_;
    std::optional<FogPass> fog_;
    std::optional<example::RenderTarget> hdr_;
    std::optional<example::RenderTarget> reflection_;
    std::optional<example::RenderTarget> finished_;

    // What the GPU holds.
    std::shared_ptr<const Scene> scene_;
    std::optional<std::uint64_t> revision_;
};

} // namespace studio
