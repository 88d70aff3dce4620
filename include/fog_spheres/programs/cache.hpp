// Compiles programs on demand, and keeps them.
#pragma once

#include "sources.hpp"

#include <vector>

namespace fog_spheres::detail {

struct Program {
    Variant variant;
    gl::Uint name = 0;
    /// The locations of the uniform arrays; -1, which GL ignores, for one that it does not read.
    gl::Int frame = -1;
    gl::Int records = -1;
};

using Programs = std::vector<Program>;

/// Judges a shader or a program by its status, because some drivers write a log on success too.
FOG_SPHERES_COLD inline Result check_status(gl::Uint object, gl::Enum status,
                                            decltype(Driver::get_shaderiv) get_parameter,
                                            decltype(Driver::get_shader_info_log) get_log) {
    gl::Int succeeded = 0;
    get_parameter(object, status, &succeeded);
    if (succeeded != 0) return {};
    char log[400] = {};
    get_log(object, sizeof(log), nullptr, log);
    return failure(
        Code::compile_failed,
        {"The driver could not compile or link a shader. Update it, or report this log:\n",
         name_files(log).c_str()});
}

/// Null if it has not been compiled.
inline const Program* find_program(const Programs& programs, const Variant& variant) {
    for (const Program& program : programs)
        if (program.variant == variant) return &program;
    return nullptr;
}

FOG_SPHERES_COLD inline Result compile_and_link(const Driver& gl, const Variant& variant,
                                                gl::Uint program) {
    for (const ShaderStage& stage : shader_stages(variant, gl.dialect)) {
        const gl::Uint shader = gl.create_shader(stage.type);
        const char* source = stage.source.c_str();
        gl.shader_source(shader, 1, &source, nullptr);
        gl.compile_shader(shader);
        const Result compiled =
            check_status(shader, gl::compile_status, gl.get_shaderiv, gl.get_shader_info_log);
        gl.attach_shader(program, shader);
        gl.delete_shader(shader); // it goes with the program
        FOG_SPHERES_TRY(compiled);
    }
    gl.link_program(program);
    return check_status(program, gl::link_status, gl.get_programiv, gl.get_program_info_log);
}

/// What debuggers and profilers call the program: its pass, and the macros of its features.
FOG_SPHERES_COLD inline std::string label_of(const Variant& variant) {
    std::string label = std::string("fog_spheres ") + traits_of(variant.pass).name;
    for (std::size_t bit = 0; bit < std::size(feature_macros); ++bit)
        if ((variant.features >> bit & 1U) != 0) append(label, {" ", feature_macros[bit]});
    return label;
}

FOG_SPHERES_COLD inline Result add_program(const Driver& gl, Programs& programs,
                                           const Variant& variant) {
    const gl::Uint name = gl.create_program();
    if (const Result linked = compile_and_link(gl, variant, name); !linked) {
        gl.delete_program(name);
        return linked;
    }
    gl.object_label(gl::program, name, -1, label_of(variant).c_str());
    const auto location = [&](const char* uniform) {
        return gl.get_uniform_location(name, uniform);
    };
    programs.push_back({variant, name, location("u_frame"), location("u_records")});
    return {};
}

inline Result require_program(const Driver& gl, Programs& programs, const Variant& variant) {
    return find_program(programs, variant) != nullptr ? Result{}
                                                      : add_program(gl, programs, variant);
}

/// Makes a compiled variant current, with these uniforms.
inline const Program& use_program(const Driver& gl, const Programs& programs,
                                  const Variant& variant, const glsl::Shader& uniforms) {
    const Program& program = *find_program(programs, variant);
    gl.use_program(program.name);
    gl.uniform4iv(program.frame, uniform_vectors, reinterpret_cast<const gl::Int*>(&uniforms));
    return program;
}

} // namespace fog_spheres::detail
