// Compiles programs on demand, and keeps them.
#pragma once

#include "sources.hpp"

namespace fog_spheres::detail {

struct Program {
    Variant variant;
    gl::Uint name = 0;
    /// The locations of the uniform arrays; -1, which GL ignores, for one that it does not read.
    gl::Int camera = -1;
    gl::Int scalars = -1;
    gl::Int integers = -1;
    gl::Int records = -1;
};

using Programs = std::vector<Program>;

/// Judges a shader or a program by its status, because some drivers write a log on success too.
template <class GetParameter, class GetLog>
Result check_status(gl::Uint object, gl::Enum status, GetParameter get_parameter, GetLog get_log) {
    gl::Int succeeded = 0;
    get_parameter(object, status, &succeeded);
    if (succeeded != 0) return {};
    char log[4096] = {};
    get_log(object, sizeof(log), nullptr, log);
    return {Code::compile_failed,
            std::string(
                "The driver could not compile or link a shader. Update it, or report this log:\n") +
                log};
}

/// Null if it has not been compiled.
inline const Program* find_program(const Programs& programs, const Variant& variant) {
    for (const Program& program : programs)
        if (program.variant == variant) return &program;
    return nullptr;
}

/// A program that the driver may still be working on.
struct PendingProgram {
    Variant variant;
    gl::Uint name = 0;
    std::vector<gl::Uint> shaders;
};

inline PendingProgram start_program(const Driver& gl, const Variant& variant) {
    PendingProgram pending{variant, gl.create_program(), {}};
    for (const ShaderStage& stage : shader_stages(variant, gl.dialect)) {
        const gl::Uint shader = gl.create_shader(stage.type);
        const char* source = stage.source.c_str();
        gl.shader_source(shader, 1, &source, nullptr);
        gl.compile_shader(shader);
        gl.attach_shader(pending.name, shader);
        pending.shaders.push_back(shader);
    }
    gl.link_program(pending.name);
    return pending;
}

inline Result finish_program(const Driver& gl, const PendingProgram& pending, Programs& programs) {
    Result result;
    for (const gl::Uint shader : pending.shaders) {
        if (result)
            result =
                check_status(shader, gl::compile_status, gl.get_shaderiv, gl.get_shader_info_log);
        gl.delete_shader(shader); // it goes with the program
    }
    if (result)
        result =
            check_status(pending.name, gl::link_status, gl.get_programiv, gl.get_program_info_log);
    if (!result) {
        gl.delete_program(pending.name);
        return result;
    }
    gl.object_label(gl::program, pending.name, -1, "fog_spheres");
    const auto location = [&](const char* uniform) {
        return gl.get_uniform_location(pending.name, uniform);
    };
    programs.push_back({pending.variant, pending.name, location("u_camera"), location("u_scalars"),
                        location("u_integers"), location("u_records")});
    return {};
}

/// Compiles the variants that are missing. All are started first, for drivers that use threads.
template <class Variants>
Result require_programs(const Driver& gl, Programs& programs, const Variants& variants) {
    std::vector<PendingProgram> pending;
    for (const Variant& variant : variants)
        if (find_program(programs, variant) == nullptr)
            pending.push_back(start_program(gl, variant));
    Result failure;
    for (const PendingProgram& program : pending)
        if (Result result = finish_program(gl, program, programs); !result) failure = result;
    return failure;
}

/// Makes a compiled variant current, with these uniforms.
inline const Program& use_program(const Driver& gl, const Programs& programs,
                                  const Variant& variant, const glsl::Shader& uniforms) {
    const Program& program = *find_program(programs, variant);
    gl.use_program(program.name);
    gl.uniform4fv(program.camera, rows_of<glsl::FsCamera>,
                  reinterpret_cast<const float*>(&uniforms.fs_camera));
    gl.uniform4fv(program.scalars, rows_of<glsl::FsScalars>,
                  reinterpret_cast<const float*>(&uniforms.fs_scalars));
    gl.uniform4iv(program.integers, rows_of<glsl::FsIntegers>,
                  reinterpret_cast<const gl::Int*>(&uniforms.fs_integers));
    return program;
}

} // namespace fog_spheres::detail
