#include "render/scenery.hpp"

#include "render/glsl/sky.hpp"
#include "render/glsl/surfaces.hpp"

#include <fog_spheres.hpp>

#include <cmath>

namespace studio {

SceneryPrograms::SceneryPrograms() {
    const std::string header = std::string("#version 450\n") + glsl::interface_source;
    const std::string vertex = header + glsl::surface_vertex;
    const std::string unlit = header + glsl::fragment_source;
    const std::string lit =
        unlit + glsl::lamps_source + glsl::shared_source + glsl::lighting_source;
    const std::string fog = fog_spheres::transparency_glsl(glsl::fog_bindings);

    using example::create_program;
    sky = create_program(example::fullscreen_vertex_glsl,
                         header + glsl::shared_source + glsl::sky_fragment);
    solid_depth = create_program(vertex, header + glsl::solid_depth_fragment);
    cutout_depth = create_program(vertex, unlit + glsl::cutout_depth_fragment);
    solid = create_program(vertex, lit + glsl::solid_fragment);
    water = create_program(vertex, lit + glsl::water_fragment);
    clear_glass = create_program(vertex, lit + glsl::no_fog_source + glsl::glass_fragment);
    fogged_glass = create_program(vertex, lit + fog + glsl::glass_fragment);
}

Scenery::Scenery(const Scene& scene, const SceneryPrograms& programs)
    : programs_(programs), parts_(scene), shadow_maps_(scene),
      scenes_own_sun_(scene.environment.sun) {
    uniforms_.night_brightness = scene.environment.night_brightness;
    uniforms_.daylight = scene.environment.daylight;
    uniforms_.bounced_light = scene.environment.bounced_light;
}

void Scenery::set_lights(const Setup& setup) {
    const Sun sun = setup.sun.value_or(scenes_own_sun_);
    set_depth_convention(false);
    shadow_maps_.update(sun, setup.lights, example::Casters([this](const glm::mat4& matrix) {
                            draw_casters(matrix);
                        }));
    glDisable(GL_DEPTH_TEST);
    lamps_ = LampGrid(setup.lights, shadow_maps_.of_lights());

    const std::optional<fog_spheres::ShadowMap>& sun_map = shadow_maps_.of_sun();
    uniforms_.towards_sun = -glm::normalize(sun.direction);
    uniforms_.sunlight = sun.color * sun.intensity;
    uniforms_.sun_has_map = sun_map.has_value();
    uniforms_.world_to_sun_map = sun_map ? sun_map->view_projection : glm::mat4(1.0f);
}

void Scenery::set_conditions(const Setup& setup, double time, bool backdrop) {
    uniforms_.exposure = setup.exposure;
    uniforms_.time = static_cast<float>(std::fmod(time, 3600.0));
    uniforms_.backdrop = backdrop;
}

void Scenery::draw_opaque(const View& view, GLuint reflection) {
    bind(view);
    glBindTextureUnit(glsl::reflection_unit, reflection);
    glClear(GL_DEPTH_BUFFER_BIT);
    glUseProgram(programs_.sky);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    // Depth first, so that deep foliage is lit once a pixel.
    glEnable(GL_DEPTH_TEST);
    draw_depth(Purpose::picture);
    if (reflection != 0) draw(programs_.water, Surface::water);
    glDepthFunc(GL_EQUAL);
    draw(programs_.solid, Surface::opaque);
    draw(programs_.solid, Surface::cutout);
    set_depth_convention(view.reversed_depth);
    glDisable(GL_DEPTH_TEST);
}

void Scenery::draw_glass(const View& view, bool fogged) {
    bind(view);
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

void Scenery::draw_casters(const glm::mat4& world_to_clip) {
    uniforms_.world_to_clip = world_to_clip;
    uniforms_.multisampled = false;
    bind_uniforms();
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5f, 256.0f);
    draw_depth(Purpose::shadow_map);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Scenery::bind_uniforms() const {
    glNamedBufferData(view_block_, sizeof uniforms_, &uniforms_, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, glsl::view_binding, view_block_);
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
    bind_uniforms();
    shadow_maps_.bind();
    lamps_.bind();
    view.bind();
}

void Scenery::draw_depth(Purpose purpose) const {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(programs_.solid_depth, Surface::opaque, purpose);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw(programs_.cutout_depth, Surface::cutout, purpose);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Scenery::draw(GLuint program, Surface surface, Purpose purpose) const {
    glUseProgram(program);
    parts_.draw(surface, purpose);
}

} // namespace studio
