#include "benchmark/trial.hpp"

#include "common/headless_context.hpp"
#include "common/joined.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace bench {
namespace {

/// Lights with shadow maps stay, because a map must look from its light.
Glows moved_a_little(Glows glows) {
    const glm::vec3 step(0.02f, 0.01f, -0.02f);
    for (fog_spheres::Sphere& sphere : glows.spheres) sphere.position += step;
    for (fog_spheres::Mist& mist : glows.mists) mist.transform[3] += glm::vec4(step, 0.0f);
    if (!glows.shadow_maps.empty()) return glows;
    for (fog_spheres::Light& light : glows.lights) light.position += step;
    return glows;
}

double samples_blended(const Work& work) {
    const example::GlObject query = example::create_query(GL_SAMPLES_PASSED);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    work();
    glEndQuery(GL_SAMPLES_PASSED);
    GLuint64 samples = 0;
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &samples);
    return static_cast<double>(samples);
}

fog_spheres::Frame with_gamma(fog_spheres::Frame frame, float gamma) {
    frame.gamma = gamma;
    return frame;
}

void keep_best(std::optional<double>& best, double time) {
    best = std::min(time, best.value_or(time));
}

void throw_on_gl_error(const RendererKind& kind) {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error(kind.name + " raised GL error " + std::to_string(error));
    }
}

} // namespace

std::string Conditions::label() const {
    std::ostringstream text;
    text << scene << '_' << size.x << 'x' << size.y << '_' << format.name;
    if (samples > 1) text << "_msaa" << samples;
    if (depth != DepthStorage::texture) text << '_' << depth_storage_name(depth);
    text << '_' << source_name(source) << "_seed" << seed << "_pose" << pose;
    return text.str();
}

Trial::Trial(const Stage& stage, Scene scene, const Conditions& conditions,
             const Settings& settings)
    : stage_(stage), settings_(settings), conditions_(conditions), scene_(std::move(scene)),
      geometry_(example::joined(make_landscape(conditions.seed), scene_.props)),
      textures_(scene_, geometry_, conditions.seed),
      frame_(with_gamma(stage.draw_opaque(scene_, geometry_), conditions.format.gamma)),
      inspector_(stage, scene_, frame_, conditions.format, conditions.seed, settings.check) {
    if (conditions.source == Source::moving) moved_ = moved_a_little(scene_.glows);
    if (conditions.source == Source::buffer)
        sphere_buffer_ = example::create_buffer(scene_.glows.spheres);
}

std::vector<Measurement> Trial::measure(const std::vector<RendererKind>& kinds,
                                        const Stopwatch& stopwatch) const {
    std::vector<Rival> rivals;
    const double idle_ms = milliseconds_to_finish([&] {
        for (const RendererKind& kind : kinds) {
            inspect(rivals.emplace_back(enter(kind)));
            throw_on_gl_error(kind);
        }
    });
    if (!rivals.empty()) stopwatch.warm_up([&] { render(rivals.front()); }, idle_ms);
    for (int round = 0; round < settings_.rounds; ++round) {
        for (Rival& rival : rivals) {
            time_passes(rival, stopwatch);
            throw_on_gl_error(rival.measurement.renderer);
        }
    }
    std::vector<Measurement> measurements;
    for (Rival& rival : rivals) {
        rival.measurement.gpu_bytes = rival.renderer->gpu_memory_bytes();
        measurements.push_back(rival.measurement);
    }
    return measurements;
}

Trial::Rival Trial::enter(const RendererKind& kind) const {
    Rival rival;
    rival.measurement.renderer = kind;
    rival.frame = frame_;
    if (kind.role == Role::library && conditions_.depth == DepthStorage::renderbuffer) {
        rival.frame.depth_texture = 0;
    }
    const auto start_afresh = [&] {
        rival.renderer = kind.create(example::HeadlessContext::get_proc_address);
        supply(*rival.renderer, scene_.glows);
        rival.renderer->prepare(rival.frame);
        render(rival);
    };
    rival.measurement.first_frame_ms = milliseconds_to_finish(start_afresh);
    if (kind.settling_frames > 0) rival.measurement.first_score = inspector_.score(start_afresh);
    // The frame that is judged is the last of these.
    for (int frame = 2; frame < kind.settling_frames; ++frame) render(rival);

    const bool is_raster_floor = kind.role == Role::floor && kind.pipeline == Pipeline::raster;
    if (settings_.glass && (kind.role == Role::library || is_raster_floor)) {
        rival.glass.emplace(kind.role == Role::library);
    }
    return rival;
}

void Trial::inspect(Rival& rival) const {
    Measurement& measurement = rival.measurement;
    const RendererKind& kind = measurement.renderer;
    const Work draw = [&] { render(rival); };
    if (kind.role != Role::floor) measurement.score = inspector_.score(draw);

    double blended = 0.0;
    measurement.fog_share = inspector_.fog_share([&] { blended = samples_blended(draw); });
    if (kind.pipeline == Pipeline::raster) {
        measurement.overdraw =
            blended / conditions_.size.x / conditions_.size.y / conditions_.samples;
    }
    if (!settings_.png_folder.empty()) {
        stage_.draw_opaque(scene_, geometry_);
        draw();
        stage_.write_png(settings_.png_folder + "/" + conditions_.label() + "_" + kind.name +
                             ".png",
                         conditions_.format.gamma != 1.0f);
    }
}

void Trial::supply(Renderer& renderer, const Glows& glows) const {
    if (conditions_.source == Source::buffer) {
        renderer.use_gpu_spheres(glows, sphere_buffer_);
    } else {
        renderer.upload(glows);
    }
}

void Trial::render(const Rival& rival) const {
    // A baseline reads only textures, so it pays for the copy that the library makes for itself.
    if (rival.measurement.renderer.is_baseline()) stage_.copy_depth_to_texture();
    rival.renderer->render(rival.frame);
}

void Trial::time_passes(Rival& rival, const Stopwatch& stopwatch) const {
    Renderer& renderer = *rival.renderer;
    Measurement& measurement = rival.measurement;
    const bool moving = conditions_.source == Source::moving;
    bool odd_frame = false;
    const Work render_again = [&] { render(rival); };
    const Work supply_and_render = [&] {
        odd_frame = !odd_frame;
        supply(renderer, moving && odd_frame ? moved_ : scene_.glows);
        render(rival);
    };
    if (moving) {
        supply(renderer, moved_);
        renderer.prepare(rival.frame);
    }
    const auto time = [&](std::optional<double>& best, const Work& work) {
        keep_best(best, stopwatch.gpu_milliseconds(work));
    };

    time(measurement.total_ms, moving ? supply_and_render : render_again);
    if (measurement.renderer.has_buckets) {
        time(measurement.build_ms, [&] { renderer.build(rival.frame); });
    }
    if (measurement.renderer.has_buckets || moving) {
        time(measurement.draw_ms, [&] { renderer.draw(rival.frame); });
    } else {
        measurement.draw_ms = measurement.total_ms;
    }
    if (const std::optional<Glass>& glass = rival.glass) {
        time(measurement.glass_ms, [&] {
            renderer.bind_transparency(glass_bindings);
            glass->draw(rival.frame);
        });
    }
    keep_best(measurement.cpu_us, stopwatch.cpu_microseconds(supply_and_render));
}

} // namespace bench
