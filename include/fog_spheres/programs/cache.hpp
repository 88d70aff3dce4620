// Compiles programs on demand, and keeps them.
#pragma once

#include "sources.hpp"

#include <vector>

namespace fog_spheres::detail {

struct Program {
    Variant variant;
    gl::Uint name = 0;
    /// Its shaders, from the start of its compilation until the result has been asked for.
    ShortList<gl::Uint, 2> pending_shaders = {};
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

/// Null if its compilation has not been started.
inline const Program* find_program(const Programs& programs, const Variant& variant) {
    for (const Program& program : programs)
        if (program.variant == variant) return &program;
    return nullptr;
}

/// What debuggers and profilers call the program: its pass, and the macros of its features.
FOG_SPHERES_COLD inline std::string label_of(const Variant& variant) {
    std::string label = std::string("fog_spheres ") + traits_of(variant.pass).name;
    for (std::size_t bit = 0; bit < std::size(feature_macros); ++bit)
        if ((variant.features >> bit & 1U) != 0) append(label, {" ", feature_macros[bit]});
    return label;
}

FOG_SPHERES_COLD inline void add_program(const Driver& gl, Programs& programs,
                                         const Variant& variant) {
    // A driver may keep to one thread until it is given a count. The host's own changes no state.
    if (gl.compiles_in_parallel && (programs.empty() || programs.back().pending_shaders.empty()))
        gl.max_shader_compiler_threads(gl.symbol(gl::max_shader_compiler_threads));
    Program program{variant, gl.create_program()};
    for (const ShaderStage& stage : shader_stages(variant, gl.dialect)) {
        const gl::Uint shader = gl.create_shader(stage.type);
        const char* source = stage.source.c_str();
        gl.shader_source(shader, 1, &source, nullptr);
        gl.compile_shader(shader);
        gl.attach_shader(program.name, shader);
        gl.delete_shader(shader); // it goes with the program
        program.pending_shaders.push_back(shader);
    }
    programs.push_back(program);
}

/// Starts to compile a variant, unless that was done before. It asks for no result, so that the
/// driver can work on several at once.
inline void start_program(const Driver& gl, Programs& programs, const Variant& variant) {
    if (find_program(programs, variant) == nullptr) add_program(gl, programs, variant);
}

FOG_SPHERES_COLD inline Result finish_program(const Driver& gl, Program& program) {
    for (const gl::Uint shader : program.pending_shaders)
        FOG_SPHERES_TRY(
            check_status(shader, gl::compile_status, gl.get_shaderiv, gl.get_shader_info_log));
    FOG_SPHERES_TRY(
        check_status(program.name, gl::link_status, gl.get_programiv, gl.get_program_info_log));
    gl.object_label(gl::program, program.name, -1, label_of(program.variant).c_str());
    program.frame = gl.get_uniform_location(program.name, "u_frame");
    program.records = gl.get_uniform_location(program.name, "u_records");
    program.pending_shaders = {};
    return {};
}

/// Links and waits for all that were started. Those that fail are dropped, and one is reported.
FOG_SPHERES_COLD inline Result finish_programs(const Driver& gl, Programs& programs) {
    // A link may wait for its own shaders, so none comes before the last compile has begun.
    for (const Program& program : programs)
        if (!program.pending_shaders.empty()) gl.link_program(program.name);
    Result result;
    for (auto program = programs.begin(); program != programs.end();) {
        const Result finished =
            program->pending_shaders.empty() ? Result{} : finish_program(gl, *program);
        if (finished) {
            ++program;
            continue;
        }
        if (result) result = finished;
        gl.delete_program(program->name);
        program = programs.erase(program);
    }
    return result;
}

/// Makes a variant ready for use, and with it all others that were started.
inline Result require_program(const Driver& gl, Programs& programs, const Variant& variant) {
    start_program(gl, programs, variant);
    return programs.back().pending_shaders.empty() ? Result{} : finish_programs(gl, programs);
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
