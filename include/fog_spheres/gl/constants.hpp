// The GL types and constants that the library uses. They are lower case, so that they can stand
// beside any loader's macros.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fog_spheres::detail::gl {

using Enum = unsigned int;
using Uint = unsigned int;
using Int = int;
using Int64 = std::int64_t;
using Boolean = unsigned char;
using Size = std::ptrdiff_t;

// clang-format off
// Context
inline constexpr Enum renderer = 0x1F01, version = 0x1F02, context_profile_mask = 0x9126,
    context_core_profile_bit = 0x00000001, num_extensions = 0x821D, extensions = 0x1F03,
    max_draw_buffers = 0x8824, max_clip_distances = 0x0D32, none = 0;

// Programs
inline constexpr Enum vertex_shader = 0x8B31, tess_control_shader = 0x8E88,
    tess_evaluation_shader = 0x8E87, geometry_shader = 0x8DD9, fragment_shader = 0x8B30,
    compute_shader = 0x91B9, program = 0x82E2, compile_status = 0x8B81, link_status = 0x8B82,
    delete_status = 0x8B80, current_program = 0x8B8D, program_pipeline_binding = 0x825A,
    active_subroutine_uniforms = 0x8DE6, active_subroutine_uniform_locations = 0x8E47,
    transform_feedback_active = 0x8E24, transform_feedback_paused = 0x8E23,
    max_shader_compiler_threads = 0x91B0;

// Buffers
inline constexpr Enum buffer = 0x82E0, buffer_size = 0x8764, buffer_mapped = 0x88BC,
    buffer_access_flags = 0x911F, map_persistent_bit = 0x0040, dynamic_draw = 0x88E8,
    dynamic_copy = 0x88EA, copy_read_buffer = 0x8F36, copy_write_buffer = 0x8F37,
    uniform_buffer = 0x8A11, uniform_buffer_binding = 0x8A28, uniform_buffer_start = 0x8A29,
    uniform_buffer_size = 0x8A2A, max_uniform_block_size = 0x8A30, shader_storage_buffer = 0x90D2,
    shader_storage_buffer_binding = 0x90D3, shader_storage_buffer_start = 0x90D4,
    shader_storage_buffer_size = 0x90D5, max_uniform_buffer_bindings = 0x8A2F,
    max_shader_storage_buffer_bindings = 0x90DD, dispatch_indirect_buffer = 0x90EE,
    dispatch_indirect_buffer_binding = 0x90EF, draw_indirect_buffer = 0x8F3F,
    draw_indirect_buffer_binding = 0x8F43, vertex_array = 0x8074, vertex_array_binding = 0x85B5;

// Barriers
inline constexpr Enum vertex_attrib_array_barrier_bit = 0x00000001,
    uniform_barrier_bit = 0x00000004, texture_fetch_barrier_bit = 0x00000008,
    shader_image_access_barrier_bit = 0x00000020, command_barrier_bit = 0x00000040,
    pixel_buffer_barrier_bit = 0x00000080, texture_update_barrier_bit = 0x00000100,
    buffer_update_barrier_bit = 0x00000200, framebuffer_barrier_bit = 0x00000400,
    shader_storage_barrier_bit = 0x00002000;

// Texture targets and bindings
inline constexpr Enum texture_1d = 0x0DE0, texture_binding_1d = 0x8068, texture_1d_array = 0x8C18,
    texture_binding_1d_array = 0x8C1C, texture_2d = 0x0DE1, texture_binding_2d = 0x8069,
    texture_2d_array = 0x8C1A, texture_binding_2d_array = 0x8C1D, texture_2d_multisample = 0x9100,
    texture_binding_2d_multisample = 0x9104, texture_2d_multisample_array = 0x9102,
    texture_binding_2d_multisample_array = 0x9105, texture_3d = 0x806F, texture_binding_3d = 0x806A,
    texture_rectangle = 0x84F5, texture_binding_rectangle = 0x84F6, texture_cube_map = 0x8513,
    texture_binding_cube_map = 0x8514, texture_cube_map_array = 0x9009,
    texture_binding_cube_map_array = 0x900A, texture_buffer = 0x8C2A,
    texture_binding_buffer = 0x8C2C, texture0 = 0x84C0, active_texture = 0x84E0,
    max_combined_texture_image_units = 0x8B4D,
    sampler_binding = 0x8919, image_binding_name = 0x8F3A, image_binding_level = 0x8F3B,
    image_binding_layered = 0x8F3C, image_binding_layer = 0x8F3D, image_binding_access = 0x8F3E,
    image_binding_format = 0x906E, read_write = 0x88BA;

// Texture parameters
inline constexpr Enum texture = 0x1702, texture_width = 0x1000, texture_height = 0x1001,
    texture_depth = 0x8071, texture_samples = 0x9106, texture_internal_format = 0x1003,
    texture_depth_size = 0x884A, texture_immutable_format = 0x912F, texture_base_level = 0x813C,
    texture_swizzle_r = 0x8E42, texture_min_filter = 0x2801, texture_mag_filter = 0x2800,
    texture_wrap_s = 0x2802, texture_wrap_t = 0x2803, depth_stencil_texture_mode = 0x90EA,
    depth_texture_mode = 0x884B, nearest = 0x2600, linear = 0x2601, clamp_to_edge = 0x812F,
    texture_target = 0x1006, texture_red_type = 0x8C10, red = 0x1903, alpha = 0x1906;

// Formats and types
inline constexpr Enum r16 = 0x822A, r16f = 0x822D, rgb10_a2 = 0x8059, rgba16 = 0x805B, depth_stencil = 0x84F9,
    float_32_unsigned_int_24_8_rev = 0x8DAD,
    rgba8 = 0x8058, rgba16f = 0x881A, rgba32f = 0x8814, r11f_g11f_b10f = 0x8C3A,
    r32f = 0x822E, r32ui = 0x8236, red_integer = 0x8D94, depth_component = 0x1902,
    depth_component16 = 0x81A5, depth_component24 = 0x81A6, depth_component32 = 0x81A7,
    depth_component32f = 0x8CAC, depth24_stencil8 = 0x88F0, depth32f_stencil8 = 0x8CAD,
    srgb = 0x8C40, int_type = 0x1404, unsigned_int_type = 0x1405, float_type = 0x1406;

// Framebuffers
inline constexpr Enum draw_framebuffer = 0x8CA9, draw_framebuffer_binding = 0x8CA6,
    read_framebuffer = 0x8CA8, read_framebuffer_binding = 0x8CAA, read_buffer = 0x0C02,
    color_attachment0 = 0x8CE0, depth_stencil_attachment = 0x821A, color_buffer_bit = 0x00004000,
    framebuffer_complete = 0x8CD5, framebuffer_srgb = 0x8DB9, samples = 0x80A9,
    draw_buffer0 = 0x8825, back = 0x0405, front_and_back = 0x0408, front_left = 0x0400,
    back_left = 0x0402, depth = 0x1801, stencil = 0x1802, depth_attachment = 0x8D00,
    depth_buffer_bit = 0x00000100, renderbuffer = 0x8D41, renderbuffer_width = 0x8D42,
    renderbuffer_height = 0x8D43, attachment_object_type = 0x8CD0, attachment_object_name = 0x8CD1,
    attachment_texture_level = 0x8CD2, attachment_texture_layer = 0x8CD4,
    attachment_component_type = 0x8211, attachment_color_encoding = 0x8210,
    attachment_red_size = 0x8212, attachment_green_size = 0x8213, attachment_blue_size = 0x8214,
    attachment_depth_size = 0x8216, attachment_stencil_size = 0x8217;

// Depth conventions
inline constexpr Enum clip_origin = 0x935C, clip_depth_mode = 0x935D, upper_left = 0x8CA2,
    zero_to_one = 0x935F, depth_range = 0x0B70, depth_func = 0x0B74, less = 0x0201, lequal = 0x0203,
    greater = 0x0204, gequal = 0x0206;

// Reading back
inline constexpr Enum rgba = 0x1908, pixel_pack_buffer = 0x88EB, pixel_pack_buffer_binding = 0x88ED,
    pack_swap_bytes = 0x0D00, pack_row_length = 0x0D02, pack_skip_rows = 0x0D03,
    pack_skip_pixels = 0x0D04, pack_alignment = 0x0D05, pack_skip_images = 0x806B,
    pack_image_height = 0x806C;

// Raster state
inline constexpr Enum viewport = 0x0BA2, scissor_test = 0x0C11, scissor_box = 0x0C10,
    front = 0x0404, front_face = 0x0B46, cw = 0x0900, ccw = 0x0901, stencil_writemask = 0x0B98,
    min_sample_shading_value = 0x8C37,
    triangle_strip = 0x0005, polygon_mode = 0x0B40, fill = 0x1B02, fill_rectangle_nv = 0x933C,
    blend = 0x0BE2, blend_src_rgb = 0x80C9, blend_dst_rgb = 0x80C8, blend_src_alpha = 0x80CB,
    blend_dst_alpha = 0x80CA, blend_equation_rgb = 0x8009, blend_equation_alpha = 0x883D,
    func_add = 0x8006, one = 1, src_alpha = 0x0302, color_writemask = 0x0C23, clamp_fragment_color = 0x891B;

// Capabilities
inline constexpr Enum primitive_restart = 0x8F9D, depth_test = 0x0B71, stencil_test = 0x0B90,
    cull_face = 0x0B44, rasterizer_discard = 0x8C89, color_logic_op = 0x0BF2,
    polygon_smooth = 0x0B41, dither = 0x0BD0, clip_distance0 = 0x3000, multisample = 0x809D,
    sample_alpha_to_coverage = 0x809E, sample_alpha_to_one = 0x809F, sample_coverage = 0x80A0,
    sample_mask = 0x8E51, sample_shading = 0x8C36, alpha_test = 0x0BC0, polygon_stipple = 0x0B42,
    depth_bounds_test_ext = 0x8890, conservative_rasterization_nv = 0x9346,
    conservative_rasterization_intel = 0x83FE;
// clang-format on

} // namespace fog_spheres::detail::gl
