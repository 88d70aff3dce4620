#include "support/solids.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using glm::dvec3;

constexpr double map_near_plane = 0.05;
constexpr int atlas_margin = 24;
constexpr int array_layers = 2;

bool is_cube(const MapForm& form) {
    return form.target == GL_TEXTURE_CUBE_MAP || form.target == GL_TEXTURE_CUBE_MAP_ARRAY;
}

bool is_array(const MapForm& form) {
    return form.target == GL_TEXTURE_2D_ARRAY || form.target == GL_TEXTURE_CUBE_MAP_ARRAY;
}

GLenum layout_of(const MapForm& form) {
    return form.format == GL_R32F ? GL_RED : GL_DEPTH_COMPONENT;
}

glm::dmat4 looking_along(const dvec3& from, const dvec3& direction) {
    const bool upright = std::abs(glm::normalize(direction).y) > 0.9;
    return glm::lookAt(from, from + direction,
                       upright ? dvec3(1.0, 0.0, 0.2) : dvec3(0.0, 1.0, 0.0));
}

/// The view of a face of a cube, in GL's order.
glm::dmat4 face_view(const dvec3& from, int face) {
    dvec3 ahead(0.0);
    ahead[face / 2] = face % 2 == 0 ? 1.0 : -1.0;
    return glm::lookAt(from, from + ahead,
                       face / 2 == 1 ? dvec3(0.0, 0.0, ahead.y) : dvec3(0.0, -1.0, 0.0));
}

/// What a light sees, as if it were a camera.
Shot seen_by(const glm::dmat4& view, const glm::dmat4& lens, const MapForm& form) {
    Shot seen;
    seen.size = glm::ivec2(form.side);
    seen.view = view;
    seen.lens = lens;
    seen.convention = form.convention;
    // GL fixes how a cube's faces lie, so an engine that flips its clip origin flips them back.
    if (is_cube(form)) seen.convention.clip_origin = ClipOrigin::lower_left;
    return seen;
}

/// The distance of a perspective's far plane, times 2 to take in its corners.
double radial_range_of(const glm::dmat4& lens, const MapForm& form) {
    return form.radial ? 2.0 * lens[3][2] / (lens[2][2] + 1.0) : 0.0;
}

ShadowMap describe(std::size_t light, GLuint texture, const Shot& seen, const MapForm& form) {
    ShadowMap map{light, texture, is_array(form) ? array_layers - 1 : 0};
    const Frame frame = seen.explicit_frame();
    map.view_projection =
        is_cube(form) ? frame.projection : glm::mat4(glm::dmat4(frame.projection) * seen.view);
    map.radial_range = static_cast<float>(radial_range_of(seen.lens, form));
    map.depth_convention = frame.depth_convention;
    if (is_cube(form) && form.radial) map.view_projection = glm::mat4(0.0f);
    return map;
}

float hiding_value_of(const MapForm& form) {
    return !form.radial && form.convention.nearer_is_greater() ? 1.0f : 0.0f;
}

} // namespace

glm::dmat4 box_between(const dvec3& low, const dvec3& high) {
    return glm::scale(glm::translate(glm::dmat4(1.0), 0.5 * (low + high)), 0.5 * (high - low));
}

Solids& Solids::add(const glm::dmat4& transform) {
    to_cubes_.push_back(glm::inverse(transform));
    return *this;
}

Solids& Solids::add_room(const dvec3& low, const dvec3& high, double thickness) {
    for (int axis = 0; axis < 3; ++axis) {
        dvec3 inner_low = low - thickness;
        dvec3 inner_high = high + thickness;
        inner_low[axis] = high[axis];
        inner_high[axis] = low[axis];
        add(low - thickness, inner_high).add(inner_low, high + thickness);
    }
    return *this;
}

double Solids::hit(const fog_reference::Ray& ray) const {
    double nearest = infinity;
    for (const glm::dmat4& to_cube : to_cubes_) {
        const fog_reference::Span inside = inside_cube(transformed(ray, to_cube));
        if (!inside.empty() && inside.begin > ray.begin) nearest = std::min(nearest, inside.begin);
    }
    return nearest;
}

Surface Solids::surface() const {
    return [solids = *this](const Probe& probe) { return solids.hit(probe.ray); };
}

std::vector<float> MapMaker::texels_of(const Shot& seen, double radial_range) const {
    Shot shot = seen;
    std::vector<float> distances;
    shot.surface = [&](const Probe& probe) {
        const double distance = solids_.hit(probe.ray);
        distances.push_back(distance < probe.ray.end ? static_cast<float>(distance / radial_range)
                                                     : 1.0f);
        return distance;
    };
    const std::vector<float> depths = shot.depth();
    return radial_range > 0.0 ? distances : depths;
}

GLuint MapMaker::new_texture(const MapForm& form, float hiding_value) {
    const GLuint texture = textures_.emplace_back(example::create_texture(form.target));
    const int side = form.side + (form.in_atlas && !is_cube(form) ? 3 * atlas_margin : 0);
    if (is_array(form))
        glTextureStorage3D(texture, 1, form.format, side, side,
                           array_layers * (is_cube(form) ? 6 : 1));
    else
        glTextureStorage2D(texture, 1, form.format, side, side);
    glClearTexImage(texture, 0, layout_of(form), GL_FLOAT, &hiding_value);
    // As an engine leaves it, for its own percentage-closer filtering.
    glTextureParameteri(texture, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

ShadowMap MapMaker::flat(std::size_t light, const glm::dmat4& view, const glm::dmat4& lens,
                         const MapForm& form) {
    const Shot seen = seen_by(view, lens, form);
    ShadowMap map = describe(light, new_texture(form, hiding_value_of(form)), seen, form);
    if (form.in_atlas) map.viewport = {atlas_margin, 2 * atlas_margin, form.side, form.side};
    const Viewport box = map.viewport.value_or(Viewport{});
    const std::vector<float> texels = texels_of(seen, map.radial_range);
    if (is_array(form))
        glTextureSubImage3D(map.texture, 0, box.x, box.y, map.layer, form.side, form.side, 1,
                            layout_of(form), GL_FLOAT, texels.data());
    else
        glTextureSubImage2D(map.texture, 0, box.x, box.y, form.side, form.side, layout_of(form),
                            GL_FLOAT, texels.data());
    return map;
}

std::vector<ShadowMap> MapMaker::of_lamp(const Light& light, std::size_t index,
                                         const MapForm& form) {
    const dvec3 position(light.position);
    const auto lens = [&](double degrees) {
        return perspective(degrees, 1.0, map_near_plane, light.range);
    };
    if (!is_cube(form) && light.outer_cone_angle < 1.3f)
        return {flat(index, looking_along(position, dvec3(light.direction)),
                     lens(glm::degrees(2.0 * light.outer_cone_angle)), form)};

    std::vector<ShadowMap> maps;
    const GLuint cube = is_cube(form) ? new_texture(form, hiding_value_of(form)) : 0;
    for (int face = 0; face < 6; ++face) {
        if (cube == 0) {
            maps.push_back(flat(index, face_view(position, face), lens(90.0), form));
            continue;
        }
        const Shot seen = seen_by(face_view(position, face), lens(90.0), form);
        maps = {describe(index, cube, seen, form)};
        glTextureSubImage3D(cube, 0, 0, 0, 6 * maps[0].layer + face, form.side, form.side, 1,
                            layout_of(form), GL_FLOAT,
                            texels_of(seen, maps[0].radial_range).data());
    }
    return maps;
}

ShadowMap MapMaker::of_sun(const Sun& sun, const dvec3& center, double radius,
                           const MapForm& form) {
    return flat(sun_light, looking_along(center, dvec3(sun.direction)),
                orthographic(radius, -4.0 * radius, 4.0 * radius), form);
}

} // namespace fog_test
