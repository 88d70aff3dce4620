// Compiles programs on demand, and keeps them.
#pragma once

#include "variants.hpp"

namespace fog_spheres::detail {

struct Program {
    Variant variant;
    gl::Uint name = 0;
    /// The locations of the uniform arrays; -1, which GL ignores, for one that it does not read.
    gl::Int camera = -1;
    gl::Int scalars = -1;
    gl::Int integers = -1;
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

inline Result link(const Driver& gl, const Variant& variant, gl::Uint program) {
    for (const ShaderStage& stage : shader_stages(variant)) {
        const gl::Uint shader = gl.create_shader(stage.type);
        const char* source = stage.source.c_str();
        gl.shader_source(shader, 1, &source, nullptr);
        gl.compile_shader(shader);
        Result result =
            check_status(shader, gl::compile_status, gl.get_shaderiv, gl.get_shader_info_log);
        gl.attach_shader(program, shader);
        gl.delete_shader(shader); // it goes with the program
        if (!result) return result;
    }
    gl.link_program(program);
    return check_status(program, gl::link_status, gl.get_programiv, gl.get_program_info_log);
}

/// Null if it has not been compiled.
inline const Program* find_program(const Programs& programs, const Variant& variant) {
    for (const Program& program : programs)
        if (program.variant == variant) return &program;
    return nullptr;
}

inline Result require_program(const Driver& gl, Programs& programs, const Variant& variant) {
    if (find_program(programs, variant) != nullptr) return {};
    const gl::Uint name = gl.create_program();
    if (Result result = link(gl, variant, name); !result) {
        gl.delete_program(name);
        return result;
    }
    gl.object_label(gl::program, name, -1, "fog_spheres");
    programs.push_back({variant, name, gl.get_uniform_location(name, "u_camera"),
                        gl.get_uniform_location(name, "u_scalars"),
                        gl.get_uniform_location(name, "u_integers")});
    return {};
}

/// Makes a compiled variant current, with these uniforms.
inline void use_program(const Driver& gl, const Programs& programs, const Variant& variant,
                        const glsl::Shader& uniforms) {
    const Program& program = *find_program(programs, variant);
    gl.use_program(program.name);
    gl.uniform4fv(program.camera, camera_rows, reinterpret_cast<const float*>(&uniforms.fs_camera));
    gl.uniform4fv(program.scalars, scalar_rows,
                  reinterpret_cast<const float*>(&uniforms.fs_scalars));
    gl.uniform4iv(program.integers, integer_rows,
                  reinterpret_cast<const gl::Int*>(&uniforms.fs_integers));
}

} // namespace fog_spheres::detail
