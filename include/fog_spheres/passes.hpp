// The dispatches and draws that a frame is made of, and the buffers that they need.
#pragma once

#include "renderer.hpp"

namespace fog_spheres::detail {

inline Result require_passes(Renderer& renderer, const Plan& plan,
                             std::initializer_list<Pass> passes) {
    for (const Pass pass : passes)
        if (Result result =
                require_program(renderer.gl, renderer.objects.programs, variant_of(plan, pass));
            !result)
            return result;
    return {};
}

inline void use_pass(const Renderer& renderer, const Plan& plan, Pass pass) {
    use_program(renderer.gl, renderer.objects.programs, variant_of(plan, pass), plan.uniforms);
}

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
        : program_(renderer.gl), storage_(renderer.gl, storage_bindings(renderer.objects)) {}

  private:
    ScopedProgram program_;
    ScopedStorage storage_;
};

inline void dispatch_tiles(const Driver& gl, const Plan& plan) {
    const glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    gl.dispatch_compute(static_cast<gl::Uint>(integers.columns),
                        static_cast<gl::Uint>(integers.rows), 1);
}

// ---- Coarse buckets

inline Result prepare_masks(Renderer& renderer, const Plan& plan) {
    const Rectangle& pixels = plan.pixels;
    const int lines =
        tiles_between(pixels.x_begin, pixels.x_end) + tiles_between(pixels.y_begin, pixels.y_end);
    const int size = lines * plan.uniforms.fs_integers.mask_chunks * (glsl::FS_CHUNK / 8);
    if (Result result =
            reserve(renderer.gl, renderer.objects.masks, static_cast<std::size_t>(size));
        !result)
        return result;
    return require_passes(renderer, plan, {Pass::bin});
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

/// The pool is sized without asking the GPU: for each tile, a page and a smooth sum, and more the
/// more glows there are; for each glow, a place in a few tiles.
inline Result prepare_pool(Renderer& renderer, Plan& plan) {
    const Rectangle& pixels = plan.pixels;
    const auto tiles = static_cast<std::size_t>(tiles_between(pixels.x_begin, pixels.x_end) *
                                                tiles_between(pixels.y_begin, pixels.y_end));
    const std::size_t glows = glow_count(renderer.objects.glows);
    const std::size_t head_words = glsl::FS_POOL_HEADS + 2 * tiles;
    const std::size_t tile_words = 96 + glm::min(glows, std::size_t{512}) * 5 / 8;
    const std::size_t wanted = tiles * tile_words + 8 * glows;
    const std::size_t words =
        head_words + glm::min(wanted, renderer.options.max_tile_pool_bytes / 4);
    plan.uniforms.fs_integers.pool_words = static_cast<int>(words);

    const std::size_t record_size = renderer.objects.glows.lights.empty() ? 32 : 64;
    if (Result result = reserve(renderer.gl, renderer.objects.records, glows * record_size);
        !result)
        return result;
    return reserve(renderer.gl, renderer.objects.pool, 4 * words);
}

inline void store_tiles(const Renderer& renderer, const Plan& plan) {
    const Driver& gl = renderer.gl;
    use_pass(renderer, plan, Pass::store_tiles);
    dispatch_tiles(gl, plan);
    gl.memory_barrier(gl::shader_storage_barrier_bit | gl::vertex_attrib_array_barrier_bit |
                      gl::command_barrier_bit | gl::buffer_update_barrier_bit);
}

inline void draw_quads(const Renderer& renderer, Plan& plan) {
    const Driver& gl = renderer.gl;
    const Objects& objects = renderer.objects;
    const bool multisampled = plan.depth.texture.samples > 0;
    const ScopedRasterState state(gl, objects.vertex_array, objects.pool.name, plan.region,
                                  multisampled);
    gl.vertex_array_vertex_buffer(objects.vertex_array, 0, objects.pool.name,
                                  gl::Size{4} * glsl::FS_POOL_HEADS, 8);
    plan.uniforms.fs_scalars.clip_y_sign =
        gl.symbol(gl::clip_origin) == gl::upper_left ? -1.0f : 1.0f;

    glsl::FsIntegers& integers = plan.uniforms.fs_integers;
    const auto select = [&](Pass pass, int drawn_tiles) {
        integers.drawn_tiles = drawn_tiles;
        use_pass(renderer, plan, pass);
    };
    if (plan.route == Route::raster_few) {
        select(Pass::walk_few, glsl::FS_WHOLE_REGION);
        gl.draw_arrays_instanced(gl::triangle_strip, 0, 4, 1);
        return;
    }
    select(Pass::draw_pixels, glsl::FS_TILE_PER_PIXEL);
    gl.draw_arrays_instanced(gl::triangle_strip, 0, 4, integers.columns * integers.rows);
    if (multisampled) {
        select(Pass::draw_samples, glsl::FS_TILE_PER_SAMPLE);
        gl.draw_arrays_instanced(gl::triangle_strip, 0, 4, integers.columns * integers.rows);
    }
    select(Pass::walk_tiles, glsl::FS_TILE_OVERFLOWED);
    gl.draw_arrays_indirect(gl::triangle_strip, nullptr); // no instances, unless a tile overflowed
}

// ---- The compute back end

inline Pass shading_pass(const Plan& plan) {
    return plan.route == Route::compute ? Pass::shade_tiles : Pass::shade_few;
}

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

    use_pass(renderer, plan, shading_pass(plan));
    dispatch_tiles(gl, plan);
    // Every way in which the host may use the texture next.
    gl.memory_barrier(gl::shader_image_access_barrier_bit | gl::texture_fetch_barrier_bit |
                      gl::framebuffer_barrier_bit | gl::texture_update_barrier_bit |
                      gl::pixel_buffer_barrier_bit);
}

} // namespace fog_spheres::detail
