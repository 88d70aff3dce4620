// Fog from C: three glows, and a stone that hides half of one.
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fog_spheres.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Position, radius, colour, intensity.
static const fog_spheres_sphere spheres[] = {
    {{0.0f, 0.0f, 0.0f}, 3.0f, {1.0f, 0.5f, 0.2f}, 0.8f},
    {{6.0f, 0.0f, -6.0f}, 3.0f, {0.2f, 0.5f, 1.0f}, 0.8f},
    {{-2.0f, 0.0f, 6.0f}, 0.8f, {0.2f, 1.0f, 0.5f}, 0.8f},
};

static const float camera_distance = 12.0f;
static const float near_plane = 0.1f;

static void check(fog_spheres_result result) {
    if (result.code == FOG_SPHERES_OK) return;
    fprintf(stderr, "fog_c: %s\n", result.message);
    exit(EXIT_FAILURE);
}

static fog_spheres_gl_function load(const char* name, void* user) {
    (void)user;
    return glfwGetProcAddress(name);
}

/// Stands in for an engine's opaque pass: black sky, and a slab through the origin.
static void draw_stone(int width, int height) {
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    glClearDepth(1.0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(width / 2 - height / 10, 0, height / 5, height * 4 / 5);
    glClearColor(0.12f, 0.12f, 0.12f, 1.0f);
    glClearDepth(1.0f - near_plane / camera_distance);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static void draw_fog(fog_spheres_context* fog, float aspect) {
    const float zoom = 3.732f; // a view 30 degrees high
    // clang-format off
    const float view[16] = {1, 0, 0, 0,   0, 1, 0, 0,   0, 0, 1, 0,   0, 0, -camera_distance, 1};
    const float projection[16] = {zoom / aspect, 0, 0, 0,   0, zoom, 0, 0,
                                  0, 0, -1, -1,             0, 0, -2 * near_plane, 0};
    // clang-format on
    fog_spheres_frame frame;
    fog_spheres_default_frame(&frame, sizeof frame);
    memcpy(frame.view, view, sizeof view);
    memcpy(frame.projection, projection, sizeof projection);
    check(fog_spheres_render(fog, &frame));
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    GLFWwindow* window = glfwCreateWindow(960, 540, "fog_spheres from C", NULL, NULL);
    if (window == NULL) {
        fputs("fog_c: there is no display with OpenGL 4.5\n", stderr);
        return EXIT_FAILURE;
    }
    glfwMakeContextCurrent(window);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    gladLoadGL(glfwGetProcAddress);

    fog_spheres_context* fog = NULL;
    check(fog_spheres_new_context(load, NULL, NULL, &fog));
    check(fog_spheres_upload_spheres(fog, spheres, sizeof spheres / sizeof spheres[0]));

    while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0) {
            glViewport(0, 0, width, height);
            draw_stone(width, height);
            draw_fog(fog, (float)width / (float)height);
            glfwSwapBuffers(window);
        }
        glfwWaitEvents();
    }

    check(fog_spheres_destroy(fog));
    fog_spheres_delete_context(fog);
    glfwTerminate();
    return EXIT_SUCCESS;
}
