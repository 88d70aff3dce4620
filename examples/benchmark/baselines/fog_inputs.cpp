#include "benchmark/baselines/fog_inputs.hpp"

#include "benchmark/baselines/fog_glsl.hpp"
#include "benchmark/baselines/light_record.hpp"
#include "benchmark/baselines/shading_pass.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace bench {
namespace {

using fog_spheres::ShadowMap;

// These bindings and records are declared again in fog_glsl.hpp.
constexpr GLuint constants_binding = 15;
constexpr GLuint first_texture_unit = 12;
constexpr GLsizei texture_units = 4;

struct LampRecord {
    LightRecord light;
    glm::vec4 ball;
    glm::mat4 world_to_map{0.0f};
    glm::vec2 cube_depth{0.0f};
    float spot_layer = -1.0f;
    float cube_layer = -1.0f;
};

struct MistRecord {
    glm::mat3x4 world_to_local;
    glm::vec4 ball;
    glm::vec4 color_albedo;
    glm::vec4 density_noise;
};

struct Constants {
    glm::mat4 world_to_sun_map;
    glm::mat3x4 screen_to_ray;
    glm::vec4 eye_range;
    glm::vec4 toward_sun_near;
    glm::vec4 sun_color_intensity;
    glm::vec4 air_color_albedo;
    glm::vec4 air_gradient_density;
    glm::vec4 noise_offset_scale;
    glm::vec2 depth_to_inverse_z;
    float air_noise;
    float scattering;
    glm::vec4 anisotropy_extinction;
};

/// The least ball round a light's reach.
glm::vec4 ball_round(const LightRecord& light) {
    const float range = light.position_range.w;
    const float cosine = light.axis_cos_outer.w;
    if (cosine <= 0.0f) return light.position_range;
    const float sine = std::sqrt(1.0f - cosine * cosine);
    const float along = cosine > sine ? 0.5f * range / cosine : range * cosine;
    return {glm::vec3(light.position_range) + along * glm::vec3(light.axis_cos_outer),
            cosine > sine ? along : range * sine};
}

/// No direction is stretched more than the root of the greatest row sum of |MᵀM|, which is exact
/// for a rotated ellipsoid.
glm::vec4 ball_round(const fog_spheres::Mist& mist) {
    const glm::mat3 axes(mist.transform);
    const glm::mat3 products = glm::transpose(axes) * axes;
    const glm::vec3 sums = glm::abs(products[0]) + glm::abs(products[1]) + glm::abs(products[2]);
    return {glm::vec3(mist.transform[3]), std::sqrt(std::max({sums.x, sums.y, sums.z}))};
}

glm::mat4 world_to_map(const ShadowMap& map) {
    return glm::scale(glm::translate(glm::mat4(1.0f), glm::vec3(0.5f)), glm::vec3(0.5f)) *
           map.view_projection;
}

/// Stored depth is `x + y / distance along the view`.
glm::vec2 depth_terms(const glm::mat4& projection) {
    return {0.5f - 0.5f * projection[2].z, 0.5f * projection[3].z};
}

/// Makes the map's texture the one that all maps of its kind share.
void share_texture(GLuint& shared, const ShadowMap& map, GLint expected_target) {
    GLint target = expected_target;
    if (shared == 0) {
        shared = map.texture;
        glGetTextureParameteriv(shared, GL_TEXTURE_TARGET, &target);
    }
    if (shared != map.texture || target != expected_target || map.viewport ||
        map.radial_range > 0.0f) {
        throw std::runtime_error("the fog baselines need projected shadow maps in one 2D array, "
                                 "one cube array, and a 2D texture for the sun");
    }
}

} // namespace

FogInputs::FogInputs() {
    for (const GLuint sampler : {GLuint{comparing_}, GLuint{repeating_}}) {
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    glSamplerParameteri(comparing_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(comparing_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(comparing_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void FogInputs::upload(const Glows& glows) {
    std::vector<LampRecord> lamps;
    for (const fog_spheres::Light& light : glows.lights) {
        const LightRecord record = record_of(light);
        lamps.push_back({record, ball_round(record)});
    }
    spot_maps_ = cube_maps_ = sun_map_ = 0;
    for (const ShadowMap& map : glows.shadow_maps) {
        if (map.light == fog_spheres::sun_light) {
            share_texture(sun_map_, map, GL_TEXTURE_2D);
            world_to_sun_map_ = world_to_map(map);
        } else if (is_spot(glows.lights.at(map.light))) {
            share_texture(spot_maps_, map, GL_TEXTURE_2D_ARRAY);
            lamps[map.light].world_to_map = world_to_map(map);
            lamps[map.light].spot_layer = static_cast<float>(map.layer);
        } else {
            share_texture(cube_maps_, map, GL_TEXTURE_CUBE_MAP_ARRAY);
            lamps[map.light].cube_depth = depth_terms(map.view_projection);
            lamps[map.light].cube_layer = static_cast<float>(map.layer);
        }
    }
    lights_.upload(lamps);

    std::vector<MistRecord> mists;
    for (const fog_spheres::Mist& mist : glows.mists) {
        mists.push_back({inverse_rows(mist.transform),
                         ball_round(mist),
                         {mist.color, mist.albedo},
                         {mist.density, mist.noise, 0.0f, 0.0f}});
    }
    mists_.upload(mists);
}

void FogInputs::prepare(const fog_spheres::Frame& frame) {
    const fog_spheres::Air& air = frame.air;
    const fog_spheres::Sun sun = frame.sun.value_or(fog_spheres::Sun{});
    const glm::mat4 view_to_world = glm::inverse(frame.view);
    const glm::vec3 eye(view_to_world[3]);
    const glm::vec3 up = glm::normalize(air.up);
    const glm::mat4& lens = frame.projection;
    const glm::mat3 screen_to_view(
        {2.0f / lens[0].x, 0.0f, 0.0f}, {0.0f, 2.0f / lens[1].y, 0.0f},
        {(lens[2].x - 1.0f) / lens[0].x, (lens[2].y - 1.0f) / lens[1].y, -1.0f});
    const glm::vec2 depth = depth_terms(lens);
    const Constants constants{
        world_to_sun_map_,
        glm::mat3x4(glm::mat3(view_to_world) * screen_to_view),
        {eye, air.distance},
        {-glm::normalize(sun.direction), -depth.y / depth.x},
        {sun.color * sun.intensity, frame.intensity / (4.0f * glm::pi<float>())},
        {air.color, air.albedo},
        {air.falloff * up, air.density * std::exp(-air.falloff * (glm::dot(eye, up) - air.height))},
        {frame.noise.offset, 1.0f / frame.noise.size},
        glm::vec2(-depth.x, 1.0f) / depth.y,
        air.noise,
        frame.scattering,
        {frame.anisotropy, frame.extinction, 0.0f, 0.0f}};
    constants_.upload(std::vector{constants});

    noise_ = frame.noise.texture;
    features_ = glsl_constant("lamp_count", lights_.count()) +
                glsl_constant("mist_count", mists_.count()) +
                glsl_constant("has_sun", frame.sun.has_value()) +
                glsl_constant("has_sun_map", sun_map_ != 0) +
                glsl_constant("has_spot_maps", spot_maps_ != 0) +
                glsl_constant("has_cube_maps", cube_maps_ != 0) +
                glsl_constant("has_falloff", air.falloff != 0.0f) +
                glsl_constant("has_haze", frame.extinction != 0.0f) +
                glsl_constant("has_noise", noise_ != 0);
}

std::string FogInputs::glsl(const glm::ivec3& group_size) const {
    return "#version 450\nlayout(local_size_x = " + std::to_string(group_size.x) +
           ", local_size_y = " + std::to_string(group_size.y) +
           ", local_size_z = " + std::to_string(group_size.z) + ") in;\n" + features_ + light_glsl +
           fog_constants_glsl + fog_glsl;
}

void FogInputs::bind() const {
    glBindBufferBase(GL_UNIFORM_BUFFER, constants_binding, constants_.name());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, lights_.name());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, mists_.name());
    const std::array<GLuint, texture_units> textures{spot_maps_, cube_maps_, sun_map_, noise_};
    const std::array<GLuint, texture_units> samplers{comparing_, comparing_, comparing_,
                                                     repeating_};
    glBindTextures(first_texture_unit, texture_units, textures.data());
    glBindSamplers(first_texture_unit, texture_units, samplers.data());
}

void FogInputs::unbind_samplers() { glBindSamplers(first_texture_unit, texture_units, nullptr); }

void ComputeProgram::set_source(const std::string& glsl) {
    if (glsl == glsl_) return;
    program_ = example::create_program({{GL_COMPUTE_SHADER, glsl}});
    glsl_ = glsl;
}

void ComputeProgram::cover(const glm::ivec3& size, const glm::ivec3& per_group) const {
    const glm::uvec3 groups((size + per_group - 1) / per_group);
    glUseProgram(program_);
    glDispatchCompute(groups.x, groups.y, groups.z);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

example::GlObject create_filtered_texture(GLenum format, const glm::ivec3& size) {
    example::GlObject texture = example::create_texture(size.z > 1 ? GL_TEXTURE_3D : GL_TEXTURE_2D);
    if (size.z > 1) {
        glTextureStorage3D(texture, 1, format, size.x, size.y, size.z);
    } else {
        glTextureStorage2D(texture, 1, format, size.x, size.y);
    }
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis :
         std::array<GLenum, 3>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTextureParameteri(texture, axis, GL_CLAMP_TO_EDGE);
    }
    return texture;
}

} // namespace bench
