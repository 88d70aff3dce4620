// Draws a Shot's fog and holds the result to the accuracy rule.
#pragma once

#include "support/host.hpp"
#include "support/image.hpp"
#include "support/shot.hpp"

#include <array>

namespace fog_test {

enum class BackEnd { raster, compute };
inline constexpr std::array<BackEnd, 2> back_ends{BackEnd::raster, BackEnd::compute};
/// For `CAPTURE`, which would print an enumerator as its number even if it had an `operator<<`.
doctest::String toString(BackEnd back_end); // NOLINT(readability-identifier-naming): doctest's

/// Of a colour or depth format.
fog_reference::Precision precision_of(GLenum format);

/// Stands in for the opaque pass: fills the bound framebuffer with the shot's background and depth,
/// and leaves its viewport and convention set.
void paint(const Shot& shot);

/// Uploads the shot's spheres and lights, which must be good.
void upload(Context& fog, const Shot& shot);

/// Fails the test unless `after` is `before` plus the shot's fog, with alpha and all that is
/// outside the viewport as they were.
void check_fog(const Shot& shot, const Image& before, const Image& after, int sample = 0);

/// Renders `frame` over the bound framebuffer, checks it as above, and returns what was added.
Image check_frame(Context& fog, const Shot& shot, const Frame& frame);

/// A bound and painted target for a shot.
struct Canvas : example::RenderTarget {
    explicit Canvas(const Shot& shot, BackEnd back_end = BackEnd::raster);
    /// Puts GL's default depth convention back.
    ~Canvas();

    /// Replaces the depth texture with the renderbuffer returned, and paints the shot again.
    [[nodiscard]] example::GlObject use_depth_renderbuffer(const Shot& shot);

    /// One sample of each pixel.
    [[nodiscard]] Image read(int sample = 0) const;

    /// The shot's frame, with this canvas's textures as the back end needs them.
    Frame frame;
};

/// Renders over a multisampled canvas, and checks each sample against its own depth.
void check_every_sample(Context& fog, const Shot& shot, const Canvas& canvas);

/// Uploads and renders a shot, and returns what was added without judging it.
Image render(const Shot& shot, BackEnd back_end, Context& fog = host().fog());

/// Checks a shot on both back ends, and returns what was added. Its spheres are uploaded once and
/// read from a GL buffer once, which rules out the short cuts for spheres that the CPU can see.
Image check_shot(const Shot& shot, Context& fog = host().fog());

/// The same for a shot that would prove nothing if it had no fog in view.
Image check_visible_shot(const Shot& shot, Context& fog = host().fog());

} // namespace fog_test
