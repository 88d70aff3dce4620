// Guards that borrow the host's binding points and give them back.
#pragma once

#include "driver.hpp"

#include <glm/common.hpp>

#include <array>

namespace fog_spheres::detail {

/// The base of the guards: they are neither copied nor moved.
class Scoped {
  public:
    explicit Scoped(const Driver& driver) : driver_(driver) {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

  protected:
    ~Scoped() = default;
    [[nodiscard]] const Driver& driver() const { return driver_; }
    [[nodiscard]] bool restores() const { return driver_.restores_state; }

  private:
    const Driver& driver_;
};

/// The current program, and what changing it would disturb.
class ScopedProgram : Scoped {
  public:
    explicit ScopedProgram(const Driver& gl) : Scoped(gl) {
        // The program cannot change while transform feedback records.
        pauses_feedback_ = gl.integer(gl::transform_feedback_active) != 0 &&
                           gl.integer(gl::transform_feedback_paused) == 0;
        if (pauses_feedback_) gl.pause_transform_feedback();
        if (!restores()) return;
        program_ = gl.symbol(gl::current_program);
        save_subroutines();

        // A program that was deleted while current would die when we switch. A pipeline holds it.
        gl::Int deleted = 0;
        if (program_ != 0) gl.get_programiv(program_, gl::delete_status, &deleted);
        if (deleted != 0) {
            gl.create_program_pipelines(1, &holder_);
            gl.active_shader_program(holder_, program_);
        }
    }

    ~ScopedProgram() {
        const Driver& gl = driver();
        if (restores()) gl.use_program(holder_ == 0 || gl.is_program(program_) != 0 ? program_ : 0);
        if (holder_ != 0) gl.delete_program_pipelines(1, &holder_);
        for (std::size_t i = 0; i < stages.size(); ++i)
            if (counts_[i] > 0)
                gl.uniform_subroutinesuiv(stages[i], counts_[i], selections_[i].data());
        if (pauses_feedback_ && restores()) gl.resume_transform_feedback();
    }

  private:
    // Any change of program resets the subroutine selections.
    void save_subroutines() {
        const Driver& gl = driver();
        const gl::Uint pipeline = program_ == 0 ? gl.symbol(gl::program_pipeline_binding) : 0;
        for (std::size_t i = 0; i < stages.size(); ++i) {
            auto program = static_cast<gl::Int>(program_);
            if (pipeline != 0) gl.get_program_pipelineiv(pipeline, stages[i], &program);
            if (program == 0) continue;
            // Mesa raises an error if asked for the locations of a stage that the program lacks.
            for (const gl::Enum query :
                 {gl::active_subroutine_uniforms, gl::active_subroutine_uniform_locations}) {
                gl.get_program_stageiv(static_cast<gl::Uint>(program), stages[i], query,
                                       &counts_[i]);
                if (counts_[i] == 0) break;
            }
            counts_[i] = glm::min(counts_[i], max_locations);
            for (gl::Int location = 0; location < counts_[i]; ++location)
                gl.get_uniform_subroutineuiv(stages[i], location,
                                             &selections_[i][static_cast<std::size_t>(location)]);
        }
    }

    static constexpr gl::Int max_locations = 1024;
    static constexpr std::array<gl::Enum, 6> stages = {
        gl::vertex_shader,   gl::tess_control_shader, gl::tess_evaluation_shader,
        gl::geometry_shader, gl::fragment_shader,     gl::compute_shader};
    bool pauses_feedback_ = false;
    gl::Uint program_ = 0;
    gl::Uint holder_ = 0;
    std::array<gl::Int, stages.size()> counts_{};
    std::array<gl::Uint, max_locations> selections_[stages.size()]; // only the counted part is set
};

/// Part of a buffer. A size of 0 is all of it.
struct BufferRange {
    gl::Uint name = 0;
    gl::Int64 offset = 0;
    gl::Int64 size = 0;
};

/// An indexed buffer target, and the queries for what is bound to it.
struct BufferTarget {
    gl::Enum target;
    gl::Enum binding;
    gl::Enum start;
    gl::Enum size;
};

inline constexpr BufferTarget storage_buffers{
    gl::shader_storage_buffer, gl::shader_storage_buffer_binding, gl::shader_storage_buffer_start,
    gl::shader_storage_buffer_size};
inline constexpr BufferTarget uniform_buffers{gl::uniform_buffer, gl::uniform_buffer_binding,
                                              gl::uniform_buffer_start, gl::uniform_buffer_size};

/// Binds ranges to consecutive indices, and leaves the target's generic binding as it was.
inline void bind_ranges(const Driver& gl, const BufferTarget& kind, gl::Uint first,
                        const BufferRange* ranges, gl::Uint count) {
    const gl::Uint generic = gl.symbol(kind.binding);
    for (gl::Uint i = 0; i < count; ++i) {
        const BufferRange& range = ranges[i];
        if (range.size == 0)
            gl.bind_buffer_base(kind.target, first + i, range.name);
        else
            gl.bind_buffer_range(kind.target, first + i, range.name,
                                 static_cast<gl::Size>(range.offset),
                                 static_cast<gl::Size>(range.size));
    }
    gl.bind_buffer(kind.target, generic);
}

/// The first indices of a buffer target.
template <gl::Uint Count>
class ScopedBuffers : Scoped {
  public:
    ScopedBuffers(const Driver& gl, const BufferTarget& kind,
                  const std::array<BufferRange, Count>& ours)
        : Scoped(gl), kind_(kind) {
        for (gl::Uint i = 0; restores() && i < Count; ++i) {
            saved_[i].name = gl.symbol(kind.binding, i);
            if (saved_[i].name == 0) continue;
            gl.get_integer64i_v(kind.start, i, &saved_[i].offset);
            gl.get_integer64i_v(kind.size, i, &saved_[i].size);
        }
        bind_ranges(gl, kind, 0, ours.data(), Count);
    }

    ~ScopedBuffers() {
        if (restores()) bind_ranges(driver(), kind_, 0, saved_.data(), Count);
    }

  private:
    BufferTarget kind_;
    std::array<BufferRange, Count> saved_{};
};

/// A texture target, and the query for what is bound to it.
struct TextureTarget {
    gl::Enum target = gl::none;
    gl::Enum binding = gl::none;
};

/// One target of texture unit 0, and that unit's sampler.
class ScopedTexture : Scoped {
  public:
    ScopedTexture(const Driver& gl, TextureTarget kind, gl::Uint texture, gl::Uint sampler)
        : Scoped(gl), target_(kind.target) {
        if (restores()) active_unit_ = gl.symbol(gl::active_texture);
        gl.active_texture(gl::texture0);
        if (restores()) {
            texture_ = gl.symbol(kind.binding);
            sampler_ = gl.symbol(gl::sampler_binding);
        }
        gl.bind_texture(target_, texture);
        gl.bind_sampler(0, sampler);
    }

    ~ScopedTexture() {
        if (!restores()) return;
        driver().bind_sampler(0, sampler_);
        driver().bind_texture(target_,
                              texture_); // glBindTextureUnit(0, 0) would clear every target
        driver().active_texture(active_unit_);
    }

  private:
    gl::Enum target_;
    gl::Enum active_unit_ = gl::texture0;
    gl::Uint texture_ = 0;
    gl::Uint sampler_ = 0;
};

/// Image unit 0.
class ScopedImage : Scoped {
  public:
    ScopedImage(const Driver& gl, gl::Uint texture, gl::Int layer, gl::Enum format) : Scoped(gl) {
        if (restores()) {
            texture_ = gl.symbol(gl::image_binding_name, 0);
            level_ = gl.integer(gl::image_binding_level, 0);
            gl.get_booleani_v(gl::image_binding_layered, 0, &layered_);
            layer_ = gl.integer(gl::image_binding_layer, 0);
            access_ = gl.symbol(gl::image_binding_access, 0);
            format_ = gl.symbol(gl::image_binding_format, 0);
        }
        gl.bind_image_texture(0, texture, 0, 0, layer, gl::read_write, format);
    }

    ~ScopedImage() {
        if (restores())
            driver().bind_image_texture(0, texture_, level_, layered_, layer_, access_, format_);
    }

  private:
    gl::Uint texture_ = 0;
    gl::Int level_ = 0;
    gl::Boolean layered_ = 0;
    gl::Int layer_ = 0;
    gl::Enum access_ = gl::none;
    gl::Enum format_ = gl::none;
};

/// Parameters of one of the host's textures. They belong to the object, so they are put back even
/// when the context's state is not.
class ScopedTextureParameters : Scoped {
  public:
    ScopedTextureParameters(const Driver& gl, gl::Uint texture) : Scoped(gl), texture_(texture) {}

    [[nodiscard]] gl::Enum get(gl::Enum name) const {
        gl::Int value = 0;
        driver().get_texture_parameteriv(texture_, name, &value);
        return static_cast<gl::Enum>(value);
    }

    void set(gl::Enum name, gl::Enum value) {
        const gl::Enum previous = get(name);
        if (previous == value) return;
        saved_[count_++] = {name, previous};
        driver().texture_parameteri(texture_, name, static_cast<gl::Int>(value));
    }

    ~ScopedTextureParameters() {
        for (std::size_t i = 0; i < count_; ++i)
            driver().texture_parameteri(texture_, saved_[i].first,
                                        static_cast<gl::Int>(saved_[i].second));
    }

  private:
    gl::Uint texture_;
    std::array<std::pair<gl::Enum, gl::Enum>, 4> saved_{};
    std::size_t count_ = 0;
};

} // namespace fog_spheres::detail
