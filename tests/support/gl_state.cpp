#include "support/gl_state.hpp"

#include "support/gl_queries.hpp"

#include <array>

namespace fog_test {
namespace {

struct Named {
    GLenum parameter;
    const char* name;
};

/// Of each kind of indexed state, as many as every driver has.
constexpr GLuint index_count = 8;
constexpr GLuint texture_unit_count = 16;

// clang-format off
#define NAMED(parameter) {parameter, #parameter}
constexpr Named values[] = {
    NAMED(GL_CURRENT_PROGRAM), NAMED(GL_PROGRAM_PIPELINE_BINDING), NAMED(GL_VERTEX_ARRAY_BINDING),
    NAMED(GL_ACTIVE_TEXTURE), NAMED(GL_DRAW_FRAMEBUFFER_BINDING),
    NAMED(GL_READ_FRAMEBUFFER_BINDING), NAMED(GL_RENDERBUFFER_BINDING), NAMED(GL_READ_BUFFER),
    NAMED(GL_DRAW_BUFFER0), NAMED(GL_DRAW_BUFFER1), NAMED(GL_ARRAY_BUFFER_BINDING),
    NAMED(GL_ELEMENT_ARRAY_BUFFER_BINDING), NAMED(GL_COPY_READ_BUFFER_BINDING),
    NAMED(GL_COPY_WRITE_BUFFER_BINDING), NAMED(GL_PIXEL_PACK_BUFFER_BINDING),
    NAMED(GL_PIXEL_UNPACK_BUFFER_BINDING), NAMED(GL_DRAW_INDIRECT_BUFFER_BINDING),
    NAMED(GL_DISPATCH_INDIRECT_BUFFER_BINDING), NAMED(GL_QUERY_BUFFER_BINDING),
    NAMED(GL_TEXTURE_BUFFER_BINDING), NAMED(GL_UNIFORM_BUFFER_BINDING),
    NAMED(GL_SHADER_STORAGE_BUFFER_BINDING), NAMED(GL_ATOMIC_COUNTER_BUFFER_BINDING),
    NAMED(GL_CLIP_ORIGIN), NAMED(GL_CLIP_DEPTH_MODE), NAMED(GL_DEPTH_FUNC),
    NAMED(GL_DEPTH_WRITEMASK), NAMED(GL_STENCIL_FUNC), NAMED(GL_STENCIL_REF),
    NAMED(GL_STENCIL_WRITEMASK), NAMED(GL_STENCIL_PASS_DEPTH_PASS),
    NAMED(GL_STENCIL_BACK_WRITEMASK), NAMED(GL_CULL_FACE_MODE), NAMED(GL_FRONT_FACE),
    NAMED(GL_POLYGON_MODE), NAMED(GL_POLYGON_OFFSET_FACTOR), NAMED(GL_PROVOKING_VERTEX),
    NAMED(GL_LOGIC_OP_MODE), NAMED(GL_BLEND_COLOR), NAMED(GL_COLOR_CLEAR_VALUE),
    NAMED(GL_DEPTH_CLEAR_VALUE), NAMED(GL_SAMPLE_COVERAGE_VALUE),
    NAMED(GL_MIN_SAMPLE_SHADING_VALUE), NAMED(GL_PRIMITIVE_RESTART_INDEX),
    NAMED(GL_UNPACK_ALIGNMENT), NAMED(GL_UNPACK_ROW_LENGTH), NAMED(GL_UNPACK_SKIP_PIXELS),
    NAMED(GL_UNPACK_SWAP_BYTES), NAMED(GL_PACK_ALIGNMENT), NAMED(GL_PACK_ROW_LENGTH),
    NAMED(GL_PACK_SKIP_PIXELS), NAMED(GL_PACK_SKIP_ROWS), NAMED(GL_PACK_SWAP_BYTES),
    NAMED(GL_FRAMEBUFFER_SRGB),
    NAMED(GL_DEBUG_GROUP_STACK_DEPTH),
    NAMED(GL_TRANSFORM_FEEDBACK_ACTIVE), NAMED(GL_TRANSFORM_FEEDBACK_PAUSED)};

constexpr Named capabilities[] = {
    NAMED(GL_DEPTH_TEST), NAMED(GL_STENCIL_TEST), NAMED(GL_CULL_FACE), NAMED(GL_RASTERIZER_DISCARD),
    NAMED(GL_COLOR_LOGIC_OP), NAMED(GL_POLYGON_SMOOTH), NAMED(GL_POLYGON_OFFSET_FILL),
    NAMED(GL_DEPTH_CLAMP), NAMED(GL_SAMPLE_ALPHA_TO_COVERAGE), NAMED(GL_SAMPLE_ALPHA_TO_ONE),
    NAMED(GL_SAMPLE_COVERAGE), NAMED(GL_SAMPLE_MASK), NAMED(GL_SAMPLE_SHADING),
    NAMED(GL_MULTISAMPLE), NAMED(GL_DITHER), NAMED(GL_PRIMITIVE_RESTART),
    NAMED(GL_PRIMITIVE_RESTART_FIXED_INDEX), NAMED(GL_PROGRAM_POINT_SIZE), NAMED(GL_CLIP_DISTANCE0),
    NAMED(GL_CLIP_DISTANCE1), NAMED(GL_CLIP_DISTANCE2), NAMED(GL_CLIP_DISTANCE3),
    NAMED(GL_CLIP_DISTANCE4), NAMED(GL_CLIP_DISTANCE5), NAMED(GL_CLIP_DISTANCE6),
    NAMED(GL_CLIP_DISTANCE7)};

constexpr Named compatibility_values[] = {
    NAMED(GL_ALPHA_TEST), NAMED(GL_ALPHA_TEST_FUNC), NAMED(GL_POLYGON_STIPPLE), NAMED(GL_FOG),
    NAMED(GL_LIGHTING), NAMED(GL_COLOR_SUM), NAMED(GL_CLAMP_FRAGMENT_COLOR),
    NAMED(GL_CLAMP_VERTEX_COLOR), NAMED(GL_SHADE_MODEL), NAMED(GL_DEPTH_SCALE)};

constexpr Named indexed_integers[] = {
    NAMED(GL_BLEND_SRC_RGB), NAMED(GL_BLEND_DST_RGB), NAMED(GL_BLEND_SRC_ALPHA),
    NAMED(GL_BLEND_DST_ALPHA), NAMED(GL_BLEND_EQUATION_RGB), NAMED(GL_BLEND_EQUATION_ALPHA),
    NAMED(GL_COLOR_WRITEMASK), NAMED(GL_SCISSOR_BOX), NAMED(GL_UNIFORM_BUFFER_BINDING),
    NAMED(GL_UNIFORM_BUFFER_START), NAMED(GL_UNIFORM_BUFFER_SIZE),
    NAMED(GL_SHADER_STORAGE_BUFFER_BINDING), NAMED(GL_SHADER_STORAGE_BUFFER_START),
    NAMED(GL_SHADER_STORAGE_BUFFER_SIZE), NAMED(GL_IMAGE_BINDING_NAME),
    NAMED(GL_IMAGE_BINDING_LEVEL), NAMED(GL_IMAGE_BINDING_LAYERED), NAMED(GL_IMAGE_BINDING_LAYER),
    NAMED(GL_IMAGE_BINDING_ACCESS), NAMED(GL_IMAGE_BINDING_FORMAT)};

constexpr Named indexed_reals[] = {
    NAMED(GL_VIEWPORT), NAMED(GL_DEPTH_RANGE)};

constexpr Named indexed_capabilities[] = {
    NAMED(GL_BLEND), NAMED(GL_SCISSOR_TEST)};

constexpr Named texture_unit_bindings[] = {
    NAMED(GL_SAMPLER_BINDING), NAMED(GL_TEXTURE_BINDING_2D), NAMED(GL_TEXTURE_BINDING_2D_ARRAY),
    NAMED(GL_TEXTURE_BINDING_RECTANGLE), NAMED(GL_TEXTURE_BINDING_2D_MULTISAMPLE),
    NAMED(GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY), NAMED(GL_TEXTURE_BINDING_3D),
    NAMED(GL_TEXTURE_BINDING_CUBE_MAP), NAMED(GL_TEXTURE_BINDING_CUBE_MAP_ARRAY),
    NAMED(GL_TEXTURE_BINDING_BUFFER)};
#undef NAMED
// clang-format on

std::vector<double> get(GLenum parameter) {
    std::vector<double> value(4, 0.0);
    glGetDoublev(parameter, value.data());
    return value;
}

std::string at_index(const char* name, GLuint index) {
    return std::string(name) + "[" + std::to_string(index) + "]";
}

void add_indexed_state(GlState& state, GLuint index) {
    for (const auto& [parameter, name] : indexed_integers) {
        std::array<GLint, 4> value{};
        glGetIntegeri_v(parameter, index, value.data());
        state[at_index(name, index)].assign(value.begin(), value.end());
    }
    for (const auto& [parameter, name] : indexed_reals) {
        std::vector<double>& value = state[at_index(name, index)];
        value.resize(4);
        glGetDoublei_v(parameter, index, value.data());
    }
    for (const auto& [parameter, name] : indexed_capabilities) {
        state[at_index(name, index)] = {1.0 * glIsEnabledi(parameter, index)};
    }
}

} // namespace

GlState snapshot_gl_state() {
    GlState state;
    for (const auto& [parameter, name] : values) state[name] = get(parameter);
    for (const auto& [parameter, name] : capabilities) state[name] = {1.0 * glIsEnabled(parameter)};
    if (is_compatibility_profile()) {
        for (const auto& [parameter, name] : compatibility_values) state[name] = get(parameter);
    }
    for (GLuint index = 0; index < index_count; ++index) add_indexed_state(state, index);
    state["GL_SAMPLE_MASK_VALUE"] = {1.0 * query(GL_SAMPLE_MASK_VALUE, 0)};

    for (GLuint unit = 0; unit < texture_unit_count; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const auto& [parameter, name] : texture_unit_bindings) {
            state[at_index(name, unit)] = get(parameter);
        }
    }
    glActiveTexture(static_cast<GLenum>(state["GL_ACTIVE_TEXTURE"][0]));
    return state;
}

std::string differences(const GlState& before, const GlState& after) {
    std::string names;
    for (const auto& [name, value] : before) {
        if (after.at(name) != value) names += name + " ";
    }
    return names;
}

} // namespace fog_test
