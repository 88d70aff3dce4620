#include "benchmark/trial.hpp"

#include "common/headless_context.hpp"

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

Glows moved_a_little(Glows glows) {
    const glm::vec3 step(0.02f, 0.01f, -0.02f);
    for (fog_spheres::Sphere& sphere : glows.spheres) sphere.position += step;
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

} // namespace

Trial::Trial(const Stage& stage, const Scene& scene, Source source, std::uint32_t seed,
             const std::optional<fog_reference::Precision>& check_as)
    : stage_(stage), scene_(scene), source_(source), check_as_(check_as),
      frame_(stage.draw_opaque(scene.camera)), reader_(stage.target()),
      positions_(sample_positions({stage.target().width, stage.target().height}, seed)) {
    if (source == Source::moving) moved_ = moved_a_little(scene.glows);
    if (source == Source::buffer) sphere_buffer_ = example::create_buffer(scene.glows.spheres);
    if (check_as) {
        fog_spheres::Frame frame = frame_;
        frame.viewport = {0, 0, stage.target().width, stage.target().height};
        reference_.emplace(frame, scene.glows.spheres, scene.glows.lights);
    }
}

Measurement Trial::measure(const RendererKind& kind, const Stopwatch& stopwatch,
                           const std::string& png_path) const {
    Measurement measurement;
    measurement.renderer = kind;
    std::unique_ptr<Renderer> renderer;
    if (!png_path.empty()) stage_.draw_opaque(scene_.camera);
    measurement.first_frame_ms = milliseconds_to_finish([&] {
        renderer = kind.create(example::HeadlessContext::get_proc_address);
        supply(*renderer, scene_.glows);
        renderer->prepare(frame_);
        renderer->render(frame_);
    });
    if (!png_path.empty()) stage_.write_png(png_path);

    const double inspection_ms =
        milliseconds_to_finish([&] { inspect_picture(*renderer, measurement); });
    stopwatch.warm_up([&] { renderer->render(frame_); },
                      measurement.first_frame_ms + inspection_ms);
    time_passes(*renderer, stopwatch, measurement);
    measurement.gpu_bytes = renderer->gpu_memory_bytes();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error(kind.name + " raised GL error " + std::to_string(error));
    }
    return measurement;
}

void Trial::supply(Renderer& renderer, const Glows& glows) const {
    if (source_ == Source::buffer) {
        renderer.use_gpu_spheres(glows, sphere_buffer_);
    } else {
        renderer.upload(glows);
    }
}

void Trial::inspect_picture(Renderer& renderer, Measurement& measurement) const {
    const example::RenderTarget& target = stage_.target();
    stage_.clear_color();
    const double blended = samples_blended([&] { renderer.render(frame_); });
    if (measurement.renderer.pipeline == Pipeline::raster) {
        measurement.overdraw = blended / target.width / target.height / target.format.samples;
    }

    std::vector<fog_reference::Pixel> pixels = reader_.read(positions_);
    const auto with_fog = std::count_if(pixels.begin(), pixels.end(), [](const auto& pixel) {
        return pixel.after != pixel.before;
    });
    measurement.fog_share = static_cast<double>(with_fog) / static_cast<double>(pixels.size());

    if (!reference_ || measurement.renderer.role == Role::floor) return;
    measurement.verdict = judge(*reference_, pixels, check_as_.value());

    // A light's tolerance follows its brightest pixel, so the verdict needs the bulbs. They would
    // bias the mean error, which stays that of the even sample.
    const std::vector<glm::ivec2> bulbs = reference_->bulb_pixels();
    if (bulbs.empty()) return;
    const std::vector<fog_reference::Pixel> brightest = reader_.read(bulbs);
    pixels.insert(pixels.end(), brightest.begin(), brightest.end());
    const double mean_error = measurement.verdict->mean_error;
    measurement.verdict = judge(*reference_, pixels, check_as_.value());
    measurement.verdict->mean_error = mean_error;
}

void Trial::time_passes(Renderer& renderer, const Stopwatch& stopwatch,
                        Measurement& measurement) const {
    const bool moving = source_ == Source::moving;
    bool odd_frame = false;
    const Work render = [&] { renderer.render(frame_); };
    const Work supply_and_render = [&] {
        odd_frame = !odd_frame;
        supply(renderer, moving && odd_frame ? moved_ : scene_.glows);
        render();
    };
    if (moving) {
        supply(renderer, moved_);
        renderer.prepare(frame_);
    }

    measurement.total_ms = stopwatch.gpu_milliseconds(moving ? supply_and_render : render);
    measurement.draw_ms = measurement.total_ms;
    if (measurement.renderer.has_buckets) {
        measurement.build_ms = stopwatch.gpu_milliseconds([&] { renderer.build(frame_); });
    }
    if (measurement.renderer.has_buckets || moving) {
        measurement.draw_ms = stopwatch.gpu_milliseconds([&] { renderer.draw(frame_); });
    }
    measurement.cpu_us = stopwatch.cpu_microseconds(supply_and_render);
}

} // namespace bench
