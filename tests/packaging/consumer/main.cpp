// A program from outside the project: it draws two spheres and a light, and checks the pixels.
#include <fog_spheres.hpp>

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

static_assert(sizeof(fog_spheres::Sphere) == 32);

namespace {

constexpr int size = 257;

void require(bool holds, const char* failure) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", failure);
    std::exit(EXIT_FAILURE);
}

void require(const fog_spheres::Result& result) { require(bool{result}, result.message()); }

void open_hidden_window() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    require(eglInitialize(display, nullptr, nullptr) == EGL_TRUE, "EGL has no display");
    eglBindAPI(EGL_OPENGL_API);

    // clang-format off
    const std::array wanted = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    // clang-format on
    const std::array extent = {EGL_WIDTH, size, EGL_HEIGHT, size, EGL_NONE};
    const std::array version = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5,
                                EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglChooseConfig(display, wanted.data(), &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(display, config, extent.data());
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    require(context != EGL_NO_CONTEXT &&
                eglMakeCurrent(display, surface, surface, context) == EGL_TRUE,
            "EGL gives no OpenGL 4.5 context");
}

glm::vec3 to_window(const fog_spheres::Frame& frame, const fog_spheres::Vec3& point) {
    return glm::project(glm::vec3(point), frame.view, frame.projection,
                        glm::vec4(0, 0, size, size));
}

/// Covers the pixels round `point` with a black wall through it.
void draw_wall(const fog_spheres::Frame& frame, const fog_spheres::Vec3& point) {
    const glm::vec3 window = to_window(frame, point);
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<int>(window.x) - 8, static_cast<int>(window.y) - 8, 16, 16);
    glClearDepth(window.z);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void expect_color(const fog_spheres::Frame& frame, const fog_spheres::Vec3& point,
                  const fog_spheres::Vec3& expected, const char* failure) {
    const glm::ivec2 pixel(to_window(frame, point));
    fog_spheres::Vec3 seen(-1.0f);
    glReadPixels(pixel.x, pixel.y, 1, 1, GL_RGB, GL_FLOAT, &seen.x);
    std::printf("saw %.3f %.3f %.3f for %.3f %.3f %.3f\n", seen.x, seen.y, seen.z, expected.x,
                expected.y, expected.z);
    require(glm::distance(seen, expected) < 0.015f, failure);
}

/// The glow along a ray through the centre of a light of range 1, whose bulb has radius s:
/// the integral of (1 - r⁴) / (r² + s²) from -1 to 1, times the phase function.
float glow_through_light(float s) {
    const float integral =
        2.0f * ((1.0f - s * s * s * s) / s * std::atan(1.0f / s) + s * s - 1.0f / 3.0f);
    return integral / (4.0f * glm::pi<float>());
}

} // namespace

int main() {
    open_hidden_window();
    if constexpr ((GLM_CONFIG_CLIP_CONTROL & GLM_CLIP_CONTROL_ZO_BIT) != 0) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }

    const std::array<fog_spheres::Sphere, 2> spheres = {{
        {{-2.0f, 1.0f, 0.0f}, 1.0f, {1.0f, 0.5f, 0.25f}, 0.8f},
        {{2.0f, 0.5f, 1.0f}, 1.0f, {0.25f, 0.5f, 1.0f}, 0.8f},
    }};
    fog_spheres::Light light;
    light.position = {0.0f, -2.0f, 0.0f};
    light.range = 1.0f;
    light.color = {0.5f, 1.0f, 0.25f};
    light.source_radius = 0.5f;

    fog_spheres::Frame frame;
    frame.view = glm::lookAt(glm::vec3(1, 1, 8), glm::vec3(0), glm::vec3(0, 1, 0));
    frame.projection = glm::perspective(glm::radians(50.0f), 1.0f, 0.5f, 50.0f);
    frame.scattering = 1.0f;

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_wall(frame, spheres[1].position);

    fog_spheres::Context fog(eglGetProcAddress);
    require(upload_spheres(fog, spheres.data(), spheres.size()));
    require(upload_lights(fog, &light, 1));
    require(render_fog_spheres(fog, frame));
    destroy(fog);

    expect_color(frame, spheres[0].position, spheres[0].color * spheres[0].intensity,
                 "a sphere's centre is not at its peak");
    expect_color(frame, spheres[1].position, spheres[1].color * spheres[1].intensity * 0.5f,
                 "a wall through a sphere does not halve it");
    expect_color(frame, light.position, light.color * glow_through_light(light.source_radius),
                 "the light's glow is wrong");
    expect_color(frame, {0.0f, 2.5f, 0.0f}, fog_spheres::Vec3(0.0f), "there is fog in clear air");
}
