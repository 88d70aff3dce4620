// A guard that lets us change the program.
#pragma once

#include "scoped.hpp"

#include <glm/common.hpp>

#include <array>

namespace fog_spheres::detail {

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
            // Older AMD drivers refuse to name a pipeline's compute stage.
            if (pipeline != 0 && stages[i] != gl::compute_shader)
                gl.get_program_pipelineiv(pipeline, stages[i], &program);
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

} // namespace fog_spheres::detail
