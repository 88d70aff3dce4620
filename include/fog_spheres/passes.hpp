// The dispatches and draws that a frame is made of, and the buffers that they need.
#pragma once

#include "renderer.hpp"

namespace fog_spheres::detail {

inline void use_pass(const Renderer& renderer, const Plan& plan, Pass pass) {
    use_program(renderer.gl, renderer.objects.programs, variant_of(renderer.gl, plan, pass),
                plan.uniforms);
}

using StorageBindings = std::array<BufferRange, glsl::FS_POOL_BINDING + 1>;

inline StorageBindings storage_bindings(const Objects& objects) {
    StorageBindings bindings;
    bindings[glsl::FS_SPHERES_BINDING] = sphere_range(objects.glows);
    bindings[glsl::FS_LIGHTS_BINDING] = {objects.glows.light_buffer.name};
    bindings[glsl::FS_MASKS_BINDING] = {objects.masks.name};
    bindings[glsl::FS_RECORDS_BINDING] = {objects.records.name};
    bindings[glsl::FS_POOL_BINDING] = {objects.pool.name};
    return bindings;
}

/// What every pass needs bound.
class ScopedPasses {
  public:
    explicit ScopedPasses(const Renderer& renderer)
        : program_(renderer.gl),
          storage_(renderer.gl, storage_buffers, storage_bindings(renderer.objects)) {}

  private:
    ScopedProgram program_;
    ScopedBuffers<std::tuple_size_v<StorageBindings>> storage_;
};

inline void dispatch_tiles(const Driver& gl, const Plan& plan) {
    const glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    gl.dispatch_compute(static_cast<gl::Uint>(integers.columns),
                        static_cast<gl::Uint>(integers.rows), 1);
}

// ---- Coarse buckets

inline Result reserve_masks(Renderer& renderer, const Plan& plan) {
    const Rectangle& pixels = plan.pixels;
    const int lines =
        tiles_between(pixels.x_begin, pixels.x_end) + tiles_between(pixels.y_begin, pixels.y_end);
    const int size = lines * plan.uniforms.fs_integers.mask_chunks * (glsl::FS_CHUNK / 8);
    return reserve(renderer.gl, renderer.objects.masks, static_cast<std::size_t>(size));
}

inline void build_masks(Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    use_pass(renderer, plan, Pass::bin);
    gl.memory_barrier(gl::shader_storage_barrier_bit); // the last view's draws may still be reading
    gl.dispatch_compute(static_cast<gl::Uint>(plan.uniforms.fs_integers.mask_chunks), 1, 1);
    gl.memory_barrier(gl::shader_storage_barrier_bit);
    renderer.has_masks = true;
}

// ---- The raster back end

inline Result reserve_pool(Renderer& renderer, const Plan& plan) {
    Objects& objects = renderer.objects;
    const int records = glm::max(record_count(objects.glows), renderer.gl.dialect.uniform_records);
    FOG_SPHERES_TRY(reserve(renderer.gl, objects.records,
                            static_cast<std::size_t>(records) * sizeof(glsl::Shader::Record)));
    const std::size_t old_size = objects.pool.size;
    FOG_SPHERES_TRY(reserve(renderer.gl, objects.pool,
                            4 * static_cast<std::size_t>(plan.uniforms.fs_integers.pool_words)));
    if (objects.pool.size != old_size) attach_tile_heads(renderer.gl, objects);
    return {};
}

inline void store_tiles(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    gl.clear_named_buffer_sub_data(renderer.objects.pool.name, gl::r32ui, 0, pool_header_bytes,
                                   gl::red_integer, gl::unsigned_int_type, nullptr);
    use_pass(renderer, plan, Pass::store_tiles);
    gl.memory_barrier(gl::shader_storage_barrier_bit); // the last view's draws may still be reading
    dispatch_tiles(gl, plan);
    gl.memory_barrier(gl::shader_storage_barrier_bit | gl::uniform_barrier_bit |
                      gl::vertex_attrib_array_barrier_bit | gl::command_barrier_bit |
                      gl::buffer_update_barrier_bit);
}

inline void draw_direct(const Renderer& renderer, const Plan& plan, glsl::Shader& uniforms) {
    const Driver& gl = renderer.gl;
    const Survey& survey = *plan.survey;
    uniforms.fs_integers.sphere_count = survey.sphere_count;
    uniforms.fs_integers.glow_count = survey.glow_count;
    uniforms.fs_integers.drawn_tiles = glsl::FS_WHOLE_REGION;
    const Program& program = use_program(
        gl, renderer.objects.programs, variant_of(renderer.gl, plan, Pass::draw_direct), uniforms);
    gl.uniform4fv(program.records, 4 * survey.glow_count,
                  reinterpret_cast<const float*>(survey.records.data()));
    gl.draw_arrays_instanced(gl::triangle_strip, 0, uniforms.fs_integers.quad_vertices, 1);
}

inline void draw_stored_tiles(const Renderer& renderer, const Plan& plan, glsl::Shader& uniforms) {
    const Driver& gl = renderer.gl;
    const ScopedBuffers<1> records(gl, uniform_buffers, {{{renderer.objects.records.name}}});
    const auto draw = [&](Pass pass, int kind) {
        uniforms.fs_integers.drawn_tiles = kind;
        use_program(gl, renderer.objects.programs, variant_of(renderer.gl, plan, pass), uniforms);
        if (kind == glsl::FS_TILE_OVERFLOWED) // no instances, unless the tile pass has set some
            gl.draw_arrays_indirect(gl::triangle_strip, nullptr);
        else
            gl.draw_arrays_instanced(gl::triangle_strip, 0, uniforms.fs_integers.quad_vertices,
                                     tile_count(plan.region));
    };
    // The draws that shade per sample go first: lavapipe keeps the rate of the first in a batch.
    if (plan.depth.texture.samples > 0) draw(Pass::draw_samples, glsl::FS_TILE_PER_SAMPLE);
    if (plan.binned) draw(Pass::draw_overflow, glsl::FS_TILE_OVERFLOWED);
    draw(Pass::draw_pixels, glsl::FS_TILE_PER_PIXEL);
}

inline void draw_quads(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const ScopedRasterState state(gl, objects.vertex_array, objects.pool.name, plan.region,
                                  plan.depth.texture.samples > 0);
    glsl::Shader uniforms = plan.uniforms;
    uniforms.fs_scalars.clip_y_sign = gl.symbol(gl::clip_origin) == gl::upper_left ? -1.0f : 1.0f;

    if (plan.route == Route::direct)
        draw_direct(renderer, plan, uniforms);
    else
        draw_stored_tiles(renderer, plan, uniforms);
}

// ---- The compute back end

inline void shade_tiles(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    const Texture& color = plan.target.texture;
    // An image must be a complete texture, by its own filter.
    ScopedTextureParameters parameters(gl, color.name);
    parameters.set(gl::texture_base_level, 0);
    if (parameters.get(gl::texture_immutable_format) == 0 &&
        parameters.get(gl::texture_min_filter) != gl::nearest)
        parameters.set(gl::texture_min_filter, gl::linear);
    const ScopedImage image(gl, color.name, plan.target.layer, color.format);

    use_pass(renderer, plan, Pass::shade_tiles);
    dispatch_tiles(gl, plan);
    // Every way in which the host may use the texture next.
    gl.memory_barrier(gl::shader_image_access_barrier_bit | gl::texture_fetch_barrier_bit |
                      gl::framebuffer_barrier_bit | gl::texture_update_barrier_bit |
                      gl::pixel_buffer_barrier_bit);
}

} // namespace fog_spheres::detail
