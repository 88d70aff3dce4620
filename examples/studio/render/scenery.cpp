#include "render/scenery.hpp"

#include "render/glsl/sky.hpp"
#include "render/glsl/surfaces.hpp"

#include <fog_spheres.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>

namespace studio {

SceneryPrograms::SceneryPrograms() {
    const std::string header = std::string("#version 450\n") + glsl::interface_source;
    const std::string vertex = header + glsl::surface_vertex;
    const std::string unlit = header + glsl::fragment_source;
    const std::string lit = unlit + glsl::lamps_source + glsl::haze_source + glsl::lighting_source;
    const std::string fog = fog_spheres::transparency_glsl(glsl::fog_bindings);

    using example::create_program;
    sky = create_program(example::fullscreen_vertex_glsl,
                         header + glsl::haze_source + glsl::sky_fragment);
    solid_depth = create_program(vertex, header + glsl::solid_depth_fragment);
    cutout_depth = create_program(vertex, unlit + glsl::cutout_depth_fragment);
    solid = create_program(vertex, lit + glsl::solid_fragment);
    water = create_program(vertex, lit + glsl::water_fragment);
    clear_glass = create_program(vertex, lit + glsl::no_fog_source + glsl::glass_fragment);
    fogged_glass = create_program(vertex, lit + fog + glsl::glass_fragment);
}

Scenery::Scenery(const Scene& scene, const SceneryPrograms& programs)
    : programs_(programs), parts_(scene), shadow_map_(2048, 2048, {GL_R8, GL_DEPTH_COMPONENT32F}) {
    uniforms_.towards_moon = glm::normalize(scene.environment.towards_moon);
    uniforms_.moonlight = scene.environment.moonlight;
    uniforms_.sky_brightness = scene.environment.brightness;
    draw_moon_shadow(scene);
}

void Scenery::set_conditions(const Setup& setup, double time, bool backdrop) {
    uniforms_.exposure = setup.exposure;
    uniforms_.extinction = setup.atmosphere.extinction;
    uniforms_.time = static_cast<float>(std::fmod(time, 3600.0));
    uniforms_.backdrop = backdrop;
}

void Scenery::draw_opaque(const View& view, GLuint reflection) {
    bind(view);
    glBindTextureUnit(glsl::shadow_unit, shadow_map_.depth);
    glBindTextureUnit(glsl::reflection_unit, reflection);
    glClear(GL_DEPTH_BUFFER_BIT);
    glUseProgram(programs_.sky);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    // Depth first, so that deep foliage is lit once a pixel.
    glEnable(GL_DEPTH_TEST);
    draw_depth();
    if (reflection != 0) draw(programs_.water, Surface::water);
    glDepthFunc(GL_EQUAL);
    draw(programs_.solid, Surface::opaque);
    draw(programs_.solid, Surface::cutout);
    glDepthFunc(view.nearer());
    glDisable(GL_DEPTH_TEST);
}

void Scenery::draw_glass(const View& view, bool fogged) {
    bind(view);
    glBindTextureUnit(glsl::shadow_unit, shadow_map_.depth);
    parts_.sort_glass(view.view);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw(fogged ? programs_.fogged_glass : programs_.clear_glass, Surface::glass);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
}

/// The map covers the surroundings of what the first camera looks at. All else is moonlit.
void Scenery::draw_moon_shadow(const Scene& scene) {
    const Camera& camera = scene.initial_setup.camera;
    const glm::vec3 subject = camera.position + camera.forward() * scene.focus_distance;
    const float reach = 2.0f * scene.focus_distance;
    Camera moon{subject};
    moon.look_along(-uniforms_.towards_moon);
    const View view{&shadow_map_, moon.view(),
                    glm::ortho(-reach, reach, -reach, reach, -3.0f * reach, 3.0f * reach)};
    uniforms_.world_to_shadow = view.projection * view.view;

    bind(view);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5f, 4000.0f);
    draw_depth();
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);

    const GLuint map = shadow_map_.depth;
    const std::array<float, 4> unshadowed = {1.0f, 1.0f, 1.0f, 1.0f};
    glTextureParameterfv(map, GL_TEXTURE_BORDER_COLOR, unshadowed.data());
    glTextureParameteri(map, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTextureParameteri(map, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTextureParameteri(map, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(map, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTextureParameteri(map, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Scenery::bind(const View& view) {
    const bool orthographic = view.projection[2][3] == 0.0f;
    const glm::vec2 size(view.target->width, view.target->height);
    uniforms_.world_to_clip = view.projection * view.view;
    uniforms_.view_to_world = glm::inverse(view.view);
    // An orthographic camera's rays are parallel, so its sky is painted as if for another lens.
    uniforms_.view_half_size = orthographic
                                   ? 0.4f * size / size.y
                                   : 1.0f / glm::vec2(view.projection[0][0], view.projection[1][1]);
    uniforms_.target_size = size;
    uniforms_.orthographic = orthographic;
    uniforms_.multisampled = view.target->format.samples > 1;
    glNamedBufferData(view_block_, sizeof uniforms_, &uniforms_, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, glsl::view_binding, view_block_);
    lamps_.bind();
    view.bind();
}

void Scenery::draw_depth() const {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(programs_.solid_depth, Surface::opaque);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw(programs_.cutout_depth, Surface::cutout);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Scenery::draw(GLuint program, Surface surface) const {
    glUseProgram(program);
    parts_.draw(surface);
}

} // namespace studio
