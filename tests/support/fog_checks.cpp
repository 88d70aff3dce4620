#include "support/fog_checks.hpp"

#include "reference/read_back.hpp"

namespace fog_test {
namespace {

/// Odd, so that the sample takes every place in a cell of the lattice.
constexpr int judged_pixels_apart = 11;

std::vector<fog_reference::Pixel> sample_of(const Shot& shot, const std::vector<float>& depth,
                                            const Image& before, const Image& after) {
    std::vector<fog_reference::Pixel> pixels;
    const Viewport box = shot.area();
    const int step = box.height < 200 ? 1 : judged_pixels_apart;
    for (int row = 0; !before.texels.empty() && row * step < box.height; ++row) {
        for (int column = 0; column * step < box.width; ++column) {
            // Staggered, or an upright or level edge would count for none or all of its length.
            const int x = box.x + column * step + row * 4 % step;
            const int y = box.y + row * step + column * 3 % step;
            if (contains(box, x, y))
                pixels.push_back(
                    {{x, y}, depth[index_of(x, y, shot.size)], before.at(x, y), after.at(x, y)});
        }
    }
    return pixels;
}

} // namespace

Shot foggy_shot() {
    Shot shot;
    shot.size = {800, 720};
    shot.lens = perspective(60.0, 800.0 / 720.0);
    shot.background = {0.0f, 0.0f, 0.0f, 0.25f};
    shot.spheres.clear();
    return shot;
}

ScopedScene::ScopedScene(const Shot& shot, Context& fog) : fog_(fog) {
    upload(fog, shot);
    check_ok(upload_mist(fog, shot.mists.data(), shot.mists.size()));
    check_ok(use_shadow_maps(fog, shot.shadow_maps.data(), shot.shadow_maps.size()));
}

ScopedScene::~ScopedScene() {
    upload_mist(fog_, nullptr, 0);
    use_shadow_maps(fog_, nullptr, 0);
}

fog_reference::FogVerdict judge_pictures(const Shot& shot, const FogPictures& pictures,
                                         int sample) {
    std::size_t spoilt = 0;
    for (int y = 0; y < shot.size.y; ++y) {
        for (int x = 0; x < shot.size.x; ++x) {
            const glm::vec4& before = pictures.before.at(x, y);
            const glm::vec4& after = pictures.after.at(x, y);
            const bool finite = std::isfinite(after.r + after.g + after.b);
            if (!finite || (contains(shot.area(), x, y) ? after.a != before.a : after != before))
                ++spoilt;
        }
    }
    CHECK(spoilt == 0);

    const fog_reference::Reference reference(
        shot.explicit_frame(), shot.spheres, shot.lights,
        {shot.mists, fog_reference::read_shadow_maps(shot.shadow_maps),
         fog_reference::read_noise(shot.settings.noise.texture)});
    const std::vector<float> depth = shot.depth(sample);
    return judge_fog(reference, sample_of(shot, depth, pictures.before, pictures.after),
                     sample_of(shot, depth, pictures.bright_before, pictures.bright_after),
                     precision_of(shot.format.color));
}

FogPictures render_pictures(const Shot& shot, BackEnd back_end, Context& fog) {
    const Canvas canvas(shot, back_end);
    FogPictures pictures{canvas.read(), {}};
    check_ok(render_fog_spheres(fog, canvas.frame));
    pictures.after = canvas.read();
    if (shot.settings.air.density == 0.0f && shot.mists.empty()) return pictures;

    glClearColor(1.0f, 1.0f, 1.0f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    pictures.bright_before = canvas.read();
    check_ok(render_fog_spheres(fog, canvas.frame));
    pictures.bright_after = canvas.read();
    return pictures;
}

fog_reference::FogVerdict check_foggy_shot(const Shot& shot, BackEnd back_end) {
    CAPTURE(back_end);
    const ScopedScene scene(shot);
    fog_reference::FogVerdict verdict = judge_pictures(shot, render_pictures(shot, back_end));
    CHECK_MESSAGE(verdict.passed(), verdict.summary);
    CHECK(verdict.mean_fog > 0.0);
    return verdict;
}

} // namespace fog_test
