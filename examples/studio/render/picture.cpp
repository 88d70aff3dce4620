#include "render/picture.hpp"

namespace studio {
namespace {

std::vector<Sphere> spheres_at(const Document& document, double time) {
    std::vector<Sphere> spheres = document.setup().spheres;
    for (const Sphere& firefly : document.scene()->fireflies) {
        if (spheres.size() == fog_spheres::max_spheres) break;
        spheres.push_back(firefly_at(firefly, time));
    }
    return spheres;
}

} // namespace

void Picture::render(const Document& document, const ViewSettings& settings, glm::ivec2 size) {
    timer_.discard_frame();
    fit_targets(size, settings.msaa ? 4 : 1);
    upload(document, settings);

    const Camera& camera = document.setup().camera;
    const Lens lens = settings.lens(*scene_, size);
    draw_hdr(camera, lens, settings.show, settings.uses_library());
    tone_map(settings.show != Show::heatmap, size.x);
    if (settings.show == Show::split) {
        draw_hdr(camera, lens, Show::no_fog, settings.uses_library());
        tone_map(true, size.x / 2);
    }
}

void Picture::show(glm::ivec2 corner, glm::ivec2 size) const {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (!finished_) return;
    glBlitNamedFramebuffer(finished_->framebuffer, 0, 0, 0, finished_->width, finished_->height,
                           corner.x, corner.y, corner.x + size.x, corner.y + size.y,
                           GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Picture::fit_targets(glm::ivec2 size, int samples) {
    const auto fit = [](std::optional<example::RenderTarget>& target, glm::ivec2 pixels,
                        const example::TargetFormat& format) {
        if (target && glm::ivec2(target->width, target->height) == pixels &&
            target->format.samples == format.samples) {
            return;
        }
        target.emplace(pixels.x, pixels.y, format);
    };
    fit(hdr_, size, {GL_RGBA16F, GL_DEPTH_COMPONENT32F, samples});
    fit(reflection_, (size + 1) / 2, {});
    glTextureParameteri(reflection_->color, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTextureParameteri(reflection_->color, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    fit(finished_, size, {GL_RGBA8, GL_DEPTH_COMPONENT16});
}

void Picture::upload(const Document& document, const ViewSettings& settings) {
    if (scene_ != document.scene()) {
        scene_.reset(); // so that a failure here is tried again
        scenery_.emplace(*document.scene(), programs_);
        scene_ = document.scene();
        revision_.reset();
    }
    if (!fog_ || &fog_->kind() != settings.renderer) {
        fog_.emplace(*settings.renderer, load_);
        revision_.reset();
    }
    const bool edited = revision_ != document.revision();
    if (edited) scenery_->set_lights(document.setup());
    if (edited || !scene_->fireflies.empty())
        fog_->upload(document.setup(), spheres_at(document, settings.time),
                     scenery_->shadow_maps());
    revision_ = document.revision();

    scenery_->set_conditions(document.setup(), settings.time, settings.show == Show::heatmap);
    fog_->set_conditions(document.setup(), settings);
}

/// A second view from the same upload: mirrored, and with the water as an oblique near plane.
GLuint Picture::draw_reflection(const Camera& camera, Lens lens, bool fogged) {
    if (!scenery_->has_water() || camera.position.y <= 0.01f) return 0;
    lens.reversed_depth = false;
    const View view =
        reflected_in_water({nullptr, camera.view(), projection(camera, lens)}, *reflection_);
    timer_.time(Pass::reflection, [&] {
        scenery_->draw_opaque(view, 0);
        if (fogged) fog_->draw_with_library(view);
        scenery_->draw_glass(view, fogged);
    });
    return reflection_->color;
}

void Picture::draw_hdr(const Camera& camera, const Lens& lens, Show show, bool uses_library) {
    // Only the library can put fog in a mirror and on glass.
    const bool fog_everywhere = uses_library && (show == Show::fog || show == Show::split);
    const GLuint reflection = draw_reflection(camera, lens, fog_everywhere);

    const View view{&*hdr_, camera.view(), projection(camera, lens), lens.reversed_depth};
    timer_.time(Pass::surfaces, [&] { scenery_->draw_opaque(view, reflection); });
    if (show != Show::no_fog) fog_->draw(view, timer_);
    if (show != Show::heatmap)
        timer_.time(Pass::glass, [&] { scenery_->draw_glass(view, fog_everywhere); });
}

/// Replaces this many columns of the finished picture, from the left.
void Picture::tone_map(bool filmic, int columns) {
    timer_.time(Pass::tone_mapping, [&] {
        finished_->bind();
        glViewport(0, 0, columns, finished_->height);
        tone_mapper_.draw(*hdr_, filmic);
    });
}

} // namespace studio
