// Holds pictures with shadows, a sun or fog to their accuracy rule.
#pragma once

#include "reference/fog_accuracy.hpp"
#include "support/canvas.hpp"

namespace fog_test {

/// An empty shot of the least size for which that rule is promised, over black.
Shot foggy_shot();

/// Uploads all of a shot. When this goes, the Context has no mists or shadow maps again.
class ScopedScene {
  public:
    explicit ScopedScene(const Shot& shot, Context& fog = host().fog());
    ~ScopedScene();
    ScopedScene(const ScopedScene&) = delete;
    ScopedScene& operator=(const ScopedScene&) = delete;

  private:
    Context& fog_;
};

/// The picture over the shot's background and, if asked, over a much brighter one.
struct FogPictures {
    Image before;
    Image after;
    Image bright_before = {};
    Image bright_after = {};
};

/// Judges an even sample of the pixels, and checks that alpha is left alone.
fog_reference::FogVerdict judge_pictures(const Shot& shot, const FogPictures& pictures,
                                         int sample = 0);

/// Renders the shot, which has been uploaded. If anything in it hides, it does so twice.
FogPictures render_pictures(const Shot& shot, BackEnd back_end, Context& fog = host().fog());

/// Uploads, renders and judges a shot, which must show some fog.
fog_reference::FogVerdict check_foggy_shot(const Shot& shot, BackEnd back_end = BackEnd::compute);

} // namespace fog_test
