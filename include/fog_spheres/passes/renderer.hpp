// What a Context holds, and the life of its GL objects.
#pragma once

#include "../frame/plan.hpp"
#include "../frame/tables.hpp"
#include "../gl/buffer.hpp"
#include "../host/copy.hpp"
#include "../programs/cache.hpp"
#include "../scene/scene.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>

namespace fog_spheres::detail {

struct Objects {
    gl::Uint vertex_array = 0;   ///< 0 until the first use
    bool is_marked = false;      ///< whether the driver kept the label of that
    gl::Uint sampler = 0;        ///< for depth and shadow maps
    gl::Uint smooth_sampler = 0; ///< for tables and noise
    Programs programs;
    Scene scene;
    Buffer masks{"fog_spheres masks", gl::dynamic_copy};
    Buffer records{"fog_spheres placed glows", gl::dynamic_copy};
    Buffer pool{"fog_spheres tile pool", gl::dynamic_copy};
    Buffer lattice{"fog_spheres lattice", gl::dynamic_copy};
    Buffer uniforms{"fog_spheres transparency uniforms"};
    Copy depth_copy{"fog_spheres depth copy"};
    Copy color_copy{"fog_spheres colour copy"};
    /// These two stand in for a colour copy that a program declares and does not read. NVIDIA logs
    /// a warning for every draw with an empty unit.
    Texture blank;
    Texture blank_samples;
    Texture tables;
    Texture noise;
    bool has_noise = false; ///< whether that has been filled
    Texture fog_image;
};

/// `AnyObjects` is Objects, const or not.
template <class AnyObjects>
auto buffers_of(AnyObjects& objects) {
    return std::array{&objects.scene.spheres.buffer,
                      &objects.scene.buffer.buffer,
                      &objects.masks,
                      &objects.records,
                      &objects.pool,
                      &objects.lattice,
                      &objects.uniforms};
}

template <class AnyObjects>
auto textures_of(AnyObjects& objects) {
    return std::array{&objects.depth_copy.texture,
                      &objects.color_copy.texture,
                      &objects.blank,
                      &objects.blank_samples,
                      &objects.tables,
                      &objects.noise,
                      &objects.fog_image};
}

struct Renderer {
    Driver gl;
    Options options;
    Objects objects;
    /// The frame last built, until a failure or an upload makes its buckets stale.
    std::optional<Plan> plan;
    bool has_masks = false; ///< whether `objects.masks` holds that frame's masks
    Tables tables;
    WindowGauge window;

    /// Null for a Context that was moved from.
    template <class AnyContext>
    static Renderer* of(const AnyContext& context) {
        return context.renderer_.get();
    }
};

/// Marks the vertex array as this renderer's. It is not shared between GL contexts, so finding the
/// mark tells that the right one is current.
inline std::array<char, 32> mark_of(const Renderer& renderer) {
    std::array<char, 32> mark{"fog_spheres "};
    auto address = reinterpret_cast<std::uintptr_t>(&renderer);
    for (std::size_t i = std::strlen(mark.data()); address != 0; address /= 16)
        mark[i++] = "0123456789abcdef"[address % 16];
    return mark;
}

inline bool finds_mark(const Renderer& renderer) {
    std::array<char, 32> label{};
    renderer.gl.get_object_label(gl::vertex_array, renderer.objects.vertex_array,
                                 static_cast<gl::Int>(label.size()), nullptr, label.data());
    return label == mark_of(renderer);
}

/// A driver may drop labels. Then only a context that lacks the name can be told apart.
inline bool owns_current_context(const Renderer& renderer) {
    const Objects& objects = renderer.objects;
    return renderer.gl.is_vertex_array(objects.vertex_array) != 0 &&
           (!objects.is_marked || finds_mark(renderer));
}

FOG_SPHERES_COLD inline Result create_objects(Renderer& renderer) {
    const Driver& gl = renderer.gl;
    Objects& objects = renderer.objects;
    const ScopedBinding edited_buffer(gl, gl::copy_write_buffer);
    // Bound to be edited, because Intel's Windows driver breaks direct state access here too.
    const gl::Uint hosts_vertex_array = gl.symbol(gl::vertex_array_binding);
    gl.gen_vertex_arrays(1, &objects.vertex_array);
    gl.bind_vertex_array(objects.vertex_array);
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_i_format(0, 2, gl::int_type, 0);
    gl.vertex_binding_divisor(0, 1);
    gl.bind_vertex_array(hosts_vertex_array);
    gl.object_label(gl::vertex_array, objects.vertex_array, -1, mark_of(renderer).data());
    objects.is_marked = finds_mark(renderer);

    // Nearest makes any texture complete; a rectangle texture also needs a wrap that does not
    // repeat.
    gl.create_samplers(1, &objects.sampler);
    for (const gl::Enum filter : {gl::texture_min_filter, gl::texture_mag_filter})
        gl.sampler_parameteri(objects.sampler, filter, gl::nearest);
    for (const gl::Enum wrap : {gl::texture_wrap_s, gl::texture_wrap_t})
        gl.sampler_parameteri(objects.sampler, wrap, gl::clamp_to_edge);

    gl.create_samplers(1, &objects.smooth_sampler); // it repeats, by default
    gl.sampler_parameteri(objects.smooth_sampler, gl::texture_min_filter, gl::linear);

    for (const auto& [blank, samples] :
         {std::pair{&objects.blank, 0}, {&objects.blank_samples, 1}}) {
        Texture texel = describe_copy(gl::rgba8, samples);
        texel.width = texel.height = 1;
        FOG_SPHERES_TRY(allocate(gl, *blank, texel, "fog_spheres blank"));
    }

    // None is left without storage, so that no shader meets an empty binding.
    for (Buffer* buffer : buffers_of(objects))
        FOG_SPHERES_TRY(reserve(gl, *buffer, sizeof(glsl::Shader)));
    return {};
}

FOG_SPHERES_COLD inline void delete_objects(Renderer& renderer) {
    const Driver& gl = renderer.gl;
    Objects& objects = renderer.objects;
    for (const Program& program : objects.programs) gl.delete_program(program.name);
    gl.delete_vertex_arrays(1, &objects.vertex_array);
    gl.delete_samplers(1, &objects.sampler);
    for (Buffer* buffer : buffers_of(objects)) release(gl, *buffer);
    gl.delete_samplers(1, &objects.smooth_sampler);
    release(gl, objects.depth_copy);
    release(gl, objects.color_copy);
    for (Texture* texture : textures_of(objects)) release(gl, *texture);
    objects = {};
}

/// Checks that GL calls are safe, and sets up on first use.
inline Result make_ready(Renderer* renderer) {
    if (renderer == nullptr)
        return failure(Code::invalid_argument,
                       {"This Context was moved from. Use the one that it was moved to."});
    FOG_SPHERES_TRY(check_context_is_current(renderer->gl));
    if (renderer->objects.vertex_array != 0) {
        if (owns_current_context(*renderer)) return {};
        return failure(Code::no_gl_context,
                       {"The current GL context is not the one that this Context was first used "
                        "with. Make that one current, or use one Context for each."});
    }
    FOG_SPHERES_TRY(inspect_context(renderer->gl));
    Result result = create_objects(*renderer);
    if (!result) delete_objects(*renderer);
    return result;
}

} // namespace fog_spheres::detail
