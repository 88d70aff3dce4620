// What the froxel and half-size march baselines read: the lights, mists, shadow maps and settings.
#pragma once

#include "benchmark/baselines/record_buffer.hpp"
#include "benchmark/scenes.hpp"

namespace bench {

/// As in an engine, the spots' shadow maps are whole layers of one 2D array, the point lights' are
/// cubes of one cube array, and the sun's is a 2D texture. Each light has at most one, of projected
/// depth. Every mist is read as an ellipsoid of positive density, and `Light::bounds` is not read.
/// All fog ends at `Air::distance`.
class FogInputs {
  public:
    FogInputs();

    /// Throws `std::runtime_error` for shadow maps of other forms.
    void upload(const Glows& glows);
    void prepare(const fog_spheres::Frame& frame);

    /// The start of a compute shader with these work groups, up to the end of `fog_glsl`. It holds
    /// only the features that the last `upload` and `prepare` need.
    [[nodiscard]] std::string glsl(const glm::ivec3& group_size) const;

    /// Calls `dispatch` with everything bound that this GLSL reads.
    template <class Dispatch>
    void while_bound(Dispatch dispatch) const {
        bind();
        dispatch();
        unbind_samplers();
    }

    [[nodiscard]] std::size_t gpu_memory_bytes() const {
        return lights_.bytes() + mists_.bytes() + constants_.bytes();
    }

  private:
    void bind() const;
    static void unbind_samplers();

    RecordBuffer lights_;
    RecordBuffer mists_;
    RecordBuffer constants_;
    example::GlObject comparing_ = example::create_sampler();
    example::GlObject repeating_ = example::create_sampler();
    GLuint spot_maps_ = 0;
    GLuint cube_maps_ = 0;
    GLuint sun_map_ = 0;
    GLuint noise_ = 0;
    glm::mat4 world_to_sun_map_{1.0f};
    std::string features_;
};

/// A compute program that is built again when its source changes.
class ComputeProgram {
  public:
    void set_source(const std::string& glsl);
    /// Dispatches enough groups of `per_group` to cover `size`, and makes its images readable.
    void cover(const glm::ivec3& size, const glm::ivec3& per_group) const;
    [[nodiscard]] GLuint name() const { return program_; }

  private:
    std::string glsl_;
    example::GlObject program_;
};

/// A clamped, linearly filtered texture: 3D if it is more than one texel deep.
example::GlObject create_filtered_texture(GLenum format, const glm::ivec3& size);

} // namespace bench
