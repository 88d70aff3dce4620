// Surfaces drawn after the fog get the fog in front of them from `transparency_glsl`.
#include "support/canvas.hpp"
#include "support/gl_queries.hpp"
#include "support/random.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace fog_test {
namespace {

std::string fragment_shader(const TransparencyBindings& bindings, const char* body) {
    return "#version 430\n" + transparency_glsl(bindings) + body;
}

void draw_blended(GLuint program, GLenum source_factor, GLenum target_factor) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(source_factor, target_factor, GL_ZERO, GL_ONE);
    host().draw_triangle(program);
    glDisable(GL_BLEND);
}

/// Checks the fog in front of the surfaces of `panes`, from the buckets last built.
void check_fog_in_front(const Shot& panes, const TransparencyBindings& bindings = {}) {
    const GLuint program =
        host().program(example::fullscreen_vertex_glsl, fragment_shader(bindings, R"(
        layout(binding = 0) uniform sampler2D panes;
        out vec4 color;
        void main() {
            float depth = texelFetch(panes, ivec2(gl_FragCoord.xy), 0).r;
            color = vec4(fog_spheres_in_front(vec3(gl_FragCoord.xy, depth)), 1.0);
        })"));
    const Canvas canvas(panes);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, 0, 0);
    const Image before = canvas.read();
    check_ok(bind_transparency(host().fog(), bindings));
    glBindTextureUnit(0, canvas.depth);
    draw_blended(program, GL_ONE, GL_ONE);
    glBindTextureUnit(0, 0);
    CHECK(host().take_complaints() == "");
    check_fog(panes, before, canvas.read());
}

} // namespace

TEST_SUITE_BEGIN("transparency");

TEST_CASE("an alpha-blended pane composes to the reference") {
    const TransparencyBindings bindings;
    const GLuint program = host().program(R"(#version 430
        layout(location = 0) uniform mat4 projection;
        void main() {
            vec2 corner = vec2(gl_VertexID == 1 ? 60 : -20, gl_VertexID == 2 ? 60 : -20);
            gl_Position = projection * vec4(corner, -4.75, 1.0);
        })",
                                          fragment_shader(bindings, R"(
        out vec4 color;
        void main() { color = vec4(0.25 + fog_spheres_in_front(gl_FragCoord.xyz), 0.375); })"));
    Shot shot = courtyard();
    shot.surface = wall({0.0, 0.0, -6.0});
    SUBCASE("among glows") {}
    SUBCASE("reversed") { shot.convention = reversed_zero_to_one; }
    SUBCASE("with nothing in view") {
        shot.view = glm::translate(glm::dmat4(1.0), {500.0, 0.0, 0.0});
    }
    Shot pane = shot;
    pane.surface = wall({0.0, 0.0, -4.75});
    const Image in_front = check_shot(pane);
    for (const BackEnd back_end : back_ends) {
        CAPTURE(back_end);
        upload(host().fog(), shot);
        const Canvas canvas(shot, back_end);
        check_frame(host().fog(), shot, canvas.frame);
        const Image behind = canvas.read();
        check_ok(bind_transparency(host().fog(), bindings));
        glProgramUniformMatrix4fv(program, 0, 1, GL_FALSE, glm::value_ptr(canvas.frame.projection));
        draw_blended(program, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

        Image expected = behind;
        for (std::size_t i = 0; i < expected.texels.size(); ++i) {
            const Vec3 surface = 0.25f + Vec3(in_front.texels[i]);
            expected.texels[i] = {glm::mix(Vec3(behind.texels[i]), surface, 0.375f),
                                  shot.background.a};
        }
        CHECK((canvas.read() - expected).peak() < 0.001f * in_front.peak() + 1e-6f);
    }
}

TEST_CASE("the fog in front of random surfaces matches, whatever the opaque depth") {
    for_each_seed(25, [](Random& random) {
        Shot shot = random_camera(random, 100);
        shot.spheres = random_spheres(random, shot, random.pick({0, 1, 3, 40, 500}));
        shot.lights = random_lights(random, shot, random.pick({0, 0, 2}));
        shot.settings.extinction = random.pick({0.0f, 0.1f});
        shot.settings.anisotropy = random.pick({0.0f, 0.0f, 0.6f});
        shot.surface = random_surface(random, shot);
        upload(host().fog(), shot);
        {
            const Canvas canvas(shot, random.pick({BackEnd::raster, BackEnd::compute}));
            check_ok(random.chance() ? build_buckets(host().fog(), canvas.frame)
                                     : render_fog_spheres(host().fog(), canvas.frame));
        }
        shot.surface = random_surface(random, shot);
        check_fog_in_front(shot);
    });
}

TEST_CASE("a frame with nothing in view leaves no stale fog on panes") {
    Shot shot = courtyard();
    render(shot, BackEnd::raster);
    check_fog_in_front(shot);
    SUBCASE("looking away") { shot.view = glm::scale(glm::dmat4(1.0), {-1.0, 1.0, -1.0}); }
    SUBCASE("nothing uploaded") {
        destroy(host().fog());
        shot.spheres.clear();
        shot.lights.clear();
    }
    const Canvas canvas(shot);
    check_ok(render_fog_spheres(host().fog(), canvas.frame));
    check_fog_in_front(shot);
}

TEST_CASE("the host chooses the binding points, and the others are left alone") {
    const Shot shot = courtyard();
    render(shot, BackEnd::raster);
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, 8, nullptr);
    glBindBuffersBase(GL_UNIFORM_BUFFER, 0, 8, nullptr);
    check_fog_in_front(shot, {6, 4});
    for (GLuint index = 0; index < 8; ++index) {
        CAPTURE(index);
        CHECK((query(GL_SHADER_STORAGE_BUFFER_BINDING, index) != 0) == (index >= 4 && index <= 6));
        CHECK((query(GL_UNIFORM_BUFFER_BINDING, index) != 0) == (index == 6));
    }
    check_error(bind_transparency(host().fog(), {100000, 0}), Code::invalid_argument, "binding");
    check_error(bind_transparency(host().fog(), {0, ~0U}), Code::invalid_argument, "binding");
}

TEST_SUITE_END;

} // namespace fog_test
