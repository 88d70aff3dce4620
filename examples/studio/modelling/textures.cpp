#include "modelling/textures.hpp"

#include "modelling/random.hpp"
#include "modelling/shapes.hpp"

#include <glm/gtc/noise.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace studio::modelling {
namespace {

constexpr int size = 256;

glm::u8vec4 grey(float level, float alpha = 1.0f) {
    return {glm::clamp(glm::vec4(level, level, level, alpha), 0.0f, 1.0f) * 255.0f};
}

/// Clear texels are as light as the leaves, or filtering would give those dark edges.
Image clear_image() {
    return {size, size, std::vector(std::size_t{size} * size, grey(0.85f, 0.0f)), Wrap::clamp,
            Wrap::clamp};
}

/// Calls `paint(texel, uv)` for each texel between two corners.
template <class Paint>
void for_each_texel(Image& image, vec2 low, vec2 high, Paint paint) {
    const glm::uvec2 first(glm::clamp(low, 0.0f, 1.0f) * float{size});
    const glm::uvec2 end(glm::clamp(high, 0.0f, 1.0f) * float{size});
    for (unsigned y = first.y; y < end.y; ++y) {
        for (unsigned x = first.x; x < end.x; ++x) {
            paint(image.texels[y * size + x], (vec2(x, y) + 0.5f) / float{size});
        }
    }
}

/// A blade that is pointed at both ends and lighter towards its tip.
void paint_blade(Image& image, vec2 stem, vec2 tip, float half_width, float level) {
    const vec2 axis = tip - stem;
    for_each_texel(image, glm::min(stem, tip) - half_width, glm::max(stem, tip) + half_width,
                   [&](glm::u8vec4& texel, vec2 uv) {
                       const float t = glm::dot(uv - stem, axis) / glm::dot(axis, axis);
                       const float off_axis = glm::distance(uv, stem + t * axis);
                       if (off_axis < half_width * 4.0f * t * (1.0f - t)) {
                           texel = grey(level * (0.8f + 0.2f * t));
                       }
                   });
}

vec2 heading(float radians) { return {std::sin(radians), std::cos(radians)}; }

Part textured(Mesh mesh, std::size_t image, float roughness, float relief) {
    Material material;
    material.color_image = image;
    material.roughness = roughness;
    material.relief = relief;
    return {material, std::move(mesh)};
}

} // namespace

Image grain_image() {
    Image image{size, size, std::vector<glm::u8vec4>(std::size_t{size} * size)};
    for_each_texel(image, vec2(0.0f), vec2(1.0f), [](glm::u8vec4& texel, vec2 uv) {
        float level = 0.82f;
        for (const float period : {3.0f, 7.0f, 16.0f, 37.0f, 85.0f}) {
            level += 0.2f * std::pow(period, -0.25f) * glm::perlin(uv * period, vec2(period));
        }
        texel = grey(level);
    });
    return image;
}

Part grained(Mesh mesh, std::size_t image, float roughness, float relief, float grain_size) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv =
            vertex.position * glm::mat2x3(0.7f, 0.0f, -0.7f, -0.4f, 0.8f, -0.4f) / grain_size;
    }
    return textured(std::move(mesh), image, roughness, relief);
}

Image masonry_image() {
    const vec2 blocks(4.0f, 8.0f);
    Image image = grain_image();
    for_each_texel(image, vec2(0.0f), vec2(1.0f), [&](glm::u8vec4& texel, vec2 uv) {
        const vec2 in_blocks = uv * blocks + vec2(0.37f * std::floor(uv.y * blocks.y), 0.0f);
        const vec2 to_joint = (0.5f - glm::abs(glm::fract(in_blocks) - 0.5f)) / blocks;
        const float face = glm::smoothstep(0.0f, 0.007f, std::min(to_joint.x, to_joint.y));
        const float tone =
            0.25f * glm::perlin(glm::mod(glm::floor(in_blocks), blocks) * 7.31f + 0.5f);
        texel = grey((0.45f + 0.55f * float(texel.r) / 255.0f + tone) * glm::mix(0.6f, 1.0f, face));
    });
    return image;
}

Part masonry(Mesh mesh, std::size_t image, float repeat, float roughness) {
    for (Vertex& vertex : mesh.vertices) {
        const vec3 at = vertex.position / repeat;
        const bool is_level = std::abs(vertex.normal.y) > 0.99f;
        vertex.uv = is_level ? vec2(at.x, at.z) : vec2(at.x + at.z, at.y);
    }
    return textured(std::move(mesh), image, roughness, 0.012f);
}

Image leaves_image() {
    Image image = clear_image();
    Random random(1);
    for (int leaf = 0; leaf < 70; ++leaf) {
        const vec2 offset = vec2(random.in_ball()) * 0.36f;
        const vec2 outward = heading(std::atan2(offset.x, offset.y) + random.between(-1.0f, 1.0f));
        const vec2 stem = 0.5f + offset;
        paint_blade(image, stem, stem + outward * 0.135f, 0.031f, random.between(0.7f, 1.0f));
    }
    return image;
}

Image needles_image() {
    Image image = clear_image();
    Random random(2);
    constexpr int shoots = 46;
    for (int shoot = 0; shoot < shoots; ++shoot) {
        const float t = share(shoot, shoots);
        const vec2 stem(0.5f, 0.85f * t);
        const vec2 outward = heading(random.between(0.5f, 1.0f) * (shoot % 2 == 0 ? 1.0f : -1.0f));
        const vec2 tip = stem + outward * glm::mix(0.6f, 0.13f, t);
        paint_blade(image, stem, tip, 0.02f, random.between(0.7f, 1.0f));
    }
    return image;
}

Image grass_image() {
    Image image = clear_image();
    Random random(3);
    for (int blade = 0; blade < 34; ++blade) {
        const float lean = random.between(-0.45f, 0.45f);
        const vec2 root(0.5f + 0.4f * lean, -0.3f);
        const vec2 tip{0.5f + lean + random.between(-0.05f, 0.05f), random.between(0.4f, 1.0f)};
        paint_blade(image, root, tip, 0.009f, random.between(0.65f, 1.0f));
    }
    return image;
}

} // namespace studio::modelling
