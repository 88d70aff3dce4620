#include "support/canvas.hpp"

namespace fog_test {
namespace {

/// Larger pictures are judged on a share of their rows.
constexpr int max_judged_pixels = 300000;

void paint_depth(const Shot& shot) {
    const GLuint program = host().program(example::fullscreen_vertex_glsl, R"(#version 450
        layout(binding = 0) uniform sampler2D depth;
        void main() { gl_FragDepth = texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r; })");
    const example::GlObject values = example::create_texture_2d(GL_R32F, shot.size.x, shot.size.y);
    Convention{}.apply();
    glViewport(0, 0, shot.size.x, shot.size.y);
    glBindTextureUnit(0, values);
    glDepthFunc(GL_ALWAYS);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_SAMPLE_MASK);
    for (int sample = 0; sample < shot.format.samples; ++sample) {
        glTextureSubImage2D(values, 0, 0, 0, shot.size.x, shot.size.y, GL_RED, GL_FLOAT,
                            shot.depth(sample).data());
        glSampleMaski(0, ~0U << static_cast<unsigned>(sample)); // this sample and all after it
        host().draw_triangle(program);
    }
    glSampleMaski(0, ~0U);
    glDisable(GL_SAMPLE_MASK);
    glDisable(GL_DEPTH_TEST);
    glBindTextureUnit(0, 0);
}

Image check_uploaded(Context& fog, const Shot& shot, BackEnd back_end) {
    CAPTURE(back_end);
    const Canvas canvas(shot, back_end);
    return check_frame(fog, shot, canvas.frame);
}

} // namespace

doctest::String toString(BackEnd back_end) {
    return back_end == BackEnd::raster ? "raster" : "compute";
}

fog_reference::Precision precision_of(GLenum format) {
    switch (format) {
    case GL_RGBA8:
    case GL_RGB10_A2: return fog_reference::unorm8;
    case GL_RGBA16:
    case GL_DEPTH_COMPONENT16: return fog_reference::unorm16;
    case GL_DEPTH_COMPONENT24:
    case GL_DEPTH24_STENCIL8: return fog_reference::unorm24;
    case GL_R11F_G11F_B10F: return fog_reference::float10;
    case GL_RGBA16F: return fog_reference::float16;
    default: return fog_reference::float32;
    }
}

void paint(const Shot& shot) {
    paint_depth(shot);
    glClearColor(shot.background.r, shot.background.g, shot.background.b, shot.background.a);
    glClear(GL_COLOR_BUFFER_BIT);
    const Viewport box = shot.area();
    glViewport(box.x, box.y, box.width, box.height);
    shot.convention.apply();
}

void upload(Context& fog, const Shot& shot) {
    check_ok(upload_spheres(fog, shot.spheres.data(), shot.spheres.size()));
    check_ok(upload_lights(fog, shot.lights.data(), shot.lights.size()));
}

void check_fog(const Shot& shot, const Image& before, const Image& after, int sample) {
    const std::vector<float> depth = shot.depth(sample);
    const Viewport box = shot.area();
    const int row_step = 1 + shot.size.x * shot.size.y / max_judged_pixels;
    std::vector<fog_reference::Pixel> pixels;
    std::size_t changed_alphas = 0;
    std::size_t changed_outside_viewport = 0;
    for (int y = 0; y < shot.size.y; ++y) {
        const bool judged = (shot.size.y - 1 - y) % row_step == 0;
        for (int x = 0; x < shot.size.x; ++x) {
            if (after.at(x, y).a != before.at(x, y).a) ++changed_alphas;
            if (!contains(box, x, y)) {
                if (after.at(x, y) != before.at(x, y)) ++changed_outside_viewport;
            } else if (judged) {
                const float stored = depth[index_of(x, y, shot.size)];
                pixels.push_back({{x, y}, stored, before.at(x, y), after.at(x, y)});
            }
        }
    }
    CHECK(changed_alphas == 0);
    CHECK(changed_outside_viewport == 0);

    const fog_reference::Reference reference(shot.explicit_frame(), shot.spheres, shot.lights);
    const fog_reference::Verdict verdict =
        judge(reference, pixels, precision_of(shot.format.color), precision_of(shot.format.depth));
    CHECK_MESSAGE(verdict.passed(), verdict.summary);
}

Image check_frame(Context& fog, const Shot& shot, const Frame& frame) {
    const Image before = read_framebuffer(shot.size);
    check_ok(render_fog_spheres(fog, frame));
    Image after = read_framebuffer(shot.size);
    check_fog(shot, before, after);
    return std::move(after) - before;
}

Canvas::Canvas(const Shot& shot, BackEnd back_end)
    : RenderTarget(shot.size.x, shot.size.y, shot.format), frame(shot.frame()) {
    bind();
    paint(shot);
    frame.depth_texture = depth;
    if (back_end == BackEnd::compute) {
        frame.color_texture = color;
        frame.viewport = shot.viewport;
    }
}

Canvas::~Canvas() { Convention{}.apply(); }

example::GlObject Canvas::use_depth_renderbuffer(const Shot& shot) {
    example::GlObject renderbuffer = example::create_renderbuffer();
    glNamedRenderbufferStorageMultisample(renderbuffer, format.samples > 1 ? format.samples : 0,
                                          format.depth, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, renderbuffer);
    paint(shot);
    frame.depth_texture = 0;
    return renderbuffer;
}

Image Canvas::read(int sample) const {
    if (format.samples > 1) {
        std::array<GLint, 4> viewport{};
        glGetIntegerv(GL_VIEWPORT, viewport.data());
        Image image = read_sample(color, {width, height}, sample);
        bind();
        glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        return image;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    return read_framebuffer({width, height});
}

void check_every_sample(Context& fog, const Shot& shot, const Canvas& canvas) {
    const Image before = canvas.read();
    check_ok(render_fog_spheres(fog, canvas.frame));
    for (int sample = 0; sample < shot.format.samples; ++sample) {
        CAPTURE(sample);
        check_fog(shot, before, canvas.read(sample), sample);
    }
}

Image render(const Shot& shot, BackEnd back_end, Context& fog) {
    upload(fog, shot);
    const Canvas canvas(shot, back_end);
    const Image before = canvas.read();
    check_ok(render_fog_spheres(fog, canvas.frame));
    return canvas.read() - before;
}

Image check_shot(const Shot& shot, Context& fog) {
    upload(fog, shot);
    {
        INFO("with the spheres in a GL buffer");
        std::vector<Sphere> records = shot.spheres;
        records.push_back({{}, 0.0f}); // invisible, but the set is never empty
        const example::GlObject buffer = example::create_buffer(records);
        check_ok(use_sphere_buffer(fog, buffer, records.size()));
        for (const BackEnd back_end : back_ends) check_uploaded(fog, shot, back_end);
        upload(fog, shot);
    }
    check_uploaded(fog, shot, BackEnd::compute);
    return check_uploaded(fog, shot, BackEnd::raster);
}

Image check_visible_shot(const Shot& shot, Context& fog) {
    Image added = check_shot(shot, fog);
    CHECK(added.lit_count() > 0);
    return added;
}

} // namespace fog_test
