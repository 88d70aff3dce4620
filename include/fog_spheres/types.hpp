// The values that pass through the public interface.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>

namespace fog_spheres {

/// `glm::vec3`, but 12 bytes under any glm settings.
using Vec3 = glm::vec<3, float, glm::packed_highp>;

/// The name of a GL texture or buffer: a `GLuint`.
using GlName = unsigned int;

inline constexpr std::size_t max_spheres = 1048576;
inline constexpr std::size_t max_lights = 65536;
inline constexpr std::size_t max_mists = 65536;
inline constexpr std::size_t max_shadowed_lights = 1024;
inline constexpr std::size_t max_shadow_maps = 8192;
inline constexpr int max_viewport_size = 16384;

/// A ball of glowing fog, in world space. A ray that passes d radii from its centre gains
/// `color * intensity * (1 - d^2)^2`, times the visible share of its chord. Colours are linear.
struct Sphere {
    Vec3 position{0.0f};
    float radius = 1.0f;
    Vec3 color{1.0f};
    float intensity = 1.0f;
};
static_assert(sizeof(Sphere) == 32);

/// The `outer_cone_angle` of a light that shines every way: pi.
inline constexpr float point_light_angle = 3.14159265f;

/// A point or spot light, in the terms of glTF's KHR_lights_punctual. At distance r it gives
/// `color * intensity * clamp(1 - (r / range)^4, 0, 1) / (r^2 + source_radius^2)`.
struct Light {
    Vec3 position{0.0f};
    /// 0 derives one: where the inverse square falls to 0.01 in the brightest channel.
    float range = 0.0f;
    Vec3 color{1.0f};
    float intensity = 1.0f;
    /// Where a spot points; any length but zero.
    Vec3 direction{0.0f, 0.0f, -1.0f};
    /// Radians from the axis. A spot has 0 <= inner <= outer <= pi/2, and fades between the two.
    float inner_cone_angle = 0.0f;
    float outer_cone_angle = point_light_angle;
    /// The size of the bulb, which keeps the glow's core finite.
    float source_radius = 0.05f;
    /// The light's room: an affine transform of the cube from -1 to 1. Nothing glows outside it.
    std::optional<glm::mat4> bounds = std::nullopt;
};

/// A light from infinitely far away. It brings `color * intensity` to every point out to
/// `Air::distance`.
struct Sun {
    /// The way that the light travels; any length but zero.
    Vec3 direction{0.0f, -1.0f, 0.0f};
    Vec3 color{1.0f};
    float intensity = 1.0f;
};

/// Fog everywhere, of density `density * exp(-falloff * (dot(x, up) - height))`. A density is an
/// extinction per world unit: 1 / density of fog lets 37% through.
struct Air {
    float density = 0.0f;
    float height = 0.0f;
    float falloff = 0.0f;
    /// Any length but zero.
    Vec3 up{0.0f, 1.0f, 0.0f};
    /// How thick, unlit fog looks.
    Vec3 color{0.5f};
    /// How much of the light that it stops is scattered. Smoke has little.
    float albedo = 1.0f;
    /// From 0 to 1: the density is multiplied by `mix(1, 2 * n, noise)`, for `Frame::noise` n.
    float noise = 0.0f;
    /// How far from the camera the air and the sun count.
    float distance = 1000.0f;
};

enum class Shape { ellipsoid, box };

/// A bank of fog. With p a point taken back through `transform`, an ellipsoid's density is
/// `density * max(0, 1 - dot(p, p))`. A box's is `density` times `smoothstep(0, fade, 1 - |p|)`
/// for each axis.
struct Mist {
    /// Any invertible affine transform of the unit sphere, or of the cube from -1 to 1.
    glm::mat4 transform{1.0f};
    Shape shape = Shape::ellipsoid;
    /// A negative one thins all the other fog in proportion, never below zero.
    float density = 0.2f;
    /// From 0, a hard edge, to 1. Only a box uses it.
    float fade = 0.0f;
    /// These three are as for `Air`.
    Vec3 color{0.5f};
    float albedo = 1.0f;
    float noise = 0.0f;
};

/// The pattern in the air and the mists. A point x reads it at `(x - offset) / size`.
struct Noise {
    /// The size of the built-in pattern's wisps, or of one repeat of `texture`.
    float size = 4.0f;
    /// Move it for wind.
    Vec3 offset{0.0f};
    /// A 3D texture whose red has a mean of 0.5, which is repeated and filtered. 0 is built in.
    GlName texture = 0;
};

/// A rectangle of the target in pixels, as for `glViewport`.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

enum class ClipDepth { negative_one_to_one, zero_to_one };
enum class ClipOrigin { lower_left, upper_left };

/// The arguments of `glDepthRange`.
struct DepthRange {
    double near_value = 0.0;
    double far_value = 1.0;
};

/// The GL state under which the depth was drawn. What is left empty is read from the current state.
struct DepthConvention {
    std::optional<ClipDepth> clip_depth;
    std::optional<ClipOrigin> clip_origin;
    std::optional<DepthRange> range;
    /// Whether nearer surfaces store greater values. Only an orthographic camera needs it, and
    /// reads it from the depth function; a perspective matrix tells.
    std::optional<bool> reversed;
};

/// A depth buffer that holds `log(1 + scale * w) / log(1 + scale * far_distance)`, for clip-space
/// w.
struct LogarithmicDepth {
    float far_distance = 0.0f;
    float scale = 1.0f;
};

/// The `ShadowMap::light` that stands for `Frame::sun`.
inline constexpr std::size_t sun_light = ~std::size_t{0};

/// A shadow map that the engine has drawn. Several for one light are its cascades or faces: the
/// first that contains a point decides, and a point in none is lit.
struct ShadowMap {
    /// An index into the lights of `upload_lights`, or `sun_light`.
    std::size_t light = 0;
    /// A depth or float texture: 2D, rectangle, array, cube or cube array.
    GlName texture = 0;
    /// Of an array; in a cube array, which cube.
    int layer = 0;
    /// Its part of an atlas. Empty is all of the texture.
    std::optional<Viewport> viewport = std::nullopt;
    /// What drew it. For a cube, the projection that drew each face; a radial cube needs none.
    glm::mat4 view_projection{0.0f};
    /// Above 0, texels hold the distance from the light divided by this.
    float radial_range = 0.0f;
    /// What is left empty is read from the GL state by `use_shadow_maps`.
    DepthConvention depth_convention = {};
};

/// One view to draw.
struct Frame {
    /// The matrices that drew the depth. Zero, so that forgetting one is an error.
    glm::mat4 view{0.0f};
    glm::mat4 projection{0.0f};

    /// A depth, depth-stencil or R32F texture: 2D, rectangle, array or multisampled. 0 takes the
    /// depth of the bound draw framebuffer, even a renderbuffer's or the window's.
    GlName depth_texture = 0;
    /// 0 blends into draw buffer 0 of the bound draw framebuffer. A 2D or array texture (RGBA16F,
    /// RGBA32F, R11F_G11F_B10F or RGBA8) is added to by the compute back end instead.
    GlName color_texture = 0;
    /// The layers to use of those two, where they are arrays.
    int depth_layer = 0;
    int color_layer = 0;
    /// Empty takes the current viewport or, with `color_texture`, that whole texture.
    std::optional<Viewport> viewport;

    DepthConvention depth_convention;
    std::optional<LogarithmicDepth> logarithmic_depth;
    /// Lets fog show before the near plane and beyond the far plane, for engines that fit those
    /// planes to their geometry.
    bool ignore_clip_planes = false;

    /// Scales spheres, lights and the sun alike.
    float intensity = 1.0f;
    /// The share of a `Light`'s light that one world unit of fog scatters.
    float scattering = 0.01f;
    /// The Henyey-Greenstein g of that scattering, -0.9 to 0.9. Above 0, lights glare at the eye.
    float anisotropy = 0.0f;
    /// Haze: fog at distance t from the camera is dimmed by `exp(-extinction * t)`.
    float extinction = 0.0f;

    /// For a target that holds `pow(linear, 1 / gamma)`: it is decoded, fogged and encoded again.
    float gamma = 1.0f;
    /// Dithers the fog on formats coarser than 16 bits a channel.
    bool dither = true;
    /// Adds `heatmap_color` of each pixel's bucket instead of the fog.
    bool heatmap = false;

    std::optional<Sun> sun = std::nullopt;
    Air air = {};
    Noise noise = {};

    /// The part of the depth that shows the viewport, at any scale. Empty takes the same pixels as
    /// in the target, which is an error for a larger depth that is not attached beside it.
    std::optional<Viewport> depth_viewport = std::nullopt;
    /// Draws only where the current stencil test passes for a front face, as for a portal. The
    /// stencil is not written. The compute back end cannot do this.
    bool keep_stencil_test = false;
    /// False promises that no sphere of `use_sphere_buffer` has a negative colour or intensity,
    /// which spares the raster back end a copy of the target.
    bool sphere_buffer_may_darken = true;
};

/// Settings that last as long as a Context.
struct Options {
    /// False skips saving and restoring GL state; docs/integration.md lists what then changes.
    bool restore_gl_state = true;
    /// Caps the raster back end's pool of tile lists. Tiles that do not fit are slower, never
    /// wrong.
    std::size_t max_tile_pool_bytes = std::size_t{128} << 20U;
};

/// The binding points that the host lends to `transparency_glsl`.
struct TransparencyBindings {
    unsigned uniform_buffer = 0;
    /// This shader storage binding and the two after it.
    unsigned first_storage_buffer = 0;
    /// This texture unit and the one after it. Only frames with shadows or noise need them.
    std::optional<unsigned> first_texture_unit = std::nullopt;
};

enum class Code {
    ok,
    no_gl_context,      ///< none is current, or not the one that the Context was first used with
    unsupported_gl,     ///< older than 4.5, OpenGL ES, or a function is missing
    compile_failed,     ///< the message holds the driver's log
    out_of_memory,      ///< the GL or the CPU could not allocate
    invalid_argument,   ///< a null pointer, a setting out of range, a moved-from Context
    limit_exceeded,     ///< past one of the `max_` constants, or what the driver can do
    invalid_sphere,     ///< the other spheres were uploaded
    invalid_light,      ///< the other lights were uploaded
    invalid_buffer,     ///< the buffer of `use_sphere_buffer` is gone, mapped or too small
    invalid_matrix,     ///< unset, non-finite, singular or transposed
    unknown_convention, ///< set the field of `Frame::depth_convention` that the message names
    invalid_depth,      ///< none, deleted, too small, or of the wrong kind
    invalid_target,     ///< the framebuffer or `color_texture` cannot take fog
    out_of_order,       ///< no `build_buckets` since the last upload or failure
    invalid_mist,       ///< the other mists were uploaded
    invalid_shadow_map, ///< the message names the map and the field
};

/// True on success. Otherwise `message()` names the cause and the cure.
class Result {
  public:
    Result() = default;
    Result(Code code, const char* message) : code_(code) {
        for (std::size_t i = 0; i + 1 < sizeof(message_) && message[i] != '\0'; ++i)
            message_[i] = message[i];
    }

    explicit operator bool() const { return code_ == Code::ok; }
    [[nodiscard]] Code code() const { return code_; }
    /// Lives as long as this Result; empty on success.
    [[nodiscard]] const char* message() const { return message_; }

  private:
    Code code_ = Code::ok;
    char message_[508] = {};
};

} // namespace fog_spheres
