// Trees, shrubs and grass. Foliage is made of cards, each with a picture of a spray of leaves.
#include "garden/works.hpp"
#include "modelling/random.hpp"

namespace studio::garden {
namespace {

constexpr vec3 bark{0.05f, 0.04f, 0.03f};
constexpr vec3 leaf_green{0.08f, 0.19f, 0.05f};
constexpr vec3 maple_red{0.55f, 0.07f, 0.025f};
constexpr vec3 maple_gold{0.55f, 0.27f, 0.04f};
constexpr vec3 blossom_pink{0.85f, 0.45f, 0.55f};
constexpr vec3 cedar_green{0.03f, 0.075f, 0.04f};

/// A card that grows from `root` by `length`, and reaches `half_width` to either side.
void add_card(Mesh& mesh, vec3 root, vec3 length, vec3 half_width, vec3 tint) {
    const auto corner = [&](float u, float v) {
        return root + half_width * (2 * u - 1) + length * v;
    };
    mesh.add(sheet(1, 1, corner), glm::mat4(1.0f), tint);
}

/// A flattened cloud of leaves, darker underneath where less of the sky reaches.
void add_foliage(Works& works, Random& random, vec3 centre, float radius, int cards, vec3 color) {
    const float card_size = std::min(1.1f * radius, 0.55f + 0.3f * radius);
    for (int card = 0; card < cards; ++card) {
        const vec3 offset = random.in_ball();
        const vec3 facing = glm::normalize(offset + random.in_ball() + vec3(0.0f, 0.35f, 0.0f));
        const vec3 along = glm::normalize(glm::cross(facing, random.in_ball())) * card_size;
        const vec3 middle = centre + offset * radius * vec3(1.0f, 0.5f, 1.0f);
        add_card(works.leaves, middle - along / 2.0f, along, glm::cross(along, facing) / 2.0f,
                 color * (0.8f + 0.4f * offset.y) * random.between(0.7f, 1.15f));
    }
}

struct Limb {
    vec3 root;
    vec3 growth;
    float radius;
    int forks_left;
};

/// A spreading tree, whose trunk runs along `trunk` and then forks three times.
void plant_tree(Works& works, std::uint32_t seed, vec2 site, vec3 trunk, vec3 color) {
    Random random(seed);
    const float size = glm::length(trunk);
    std::vector<Limb> limbs = {{on_ground(site) - vec3(0, 0.1f, 0), trunk, 0.075f * size, 3}};
    while (!limbs.empty()) {
        const Limb limb = limbs.back();
        limbs.pop_back();
        const float length = glm::length(limb.growth);
        const vec3 bend = random.in_ball() * 0.55f * length;
        const auto course = [&](float t) {
            return limb.root + limb.growth * t + bend * t * (1 - t);
        };
        works.wood.add(tube(4, limb.radius, 0.66f * limb.radius, course), glm::mat4(1.0f), bark);

        const vec3 tip = course(1.0f);
        if (limb.forks_left <= 1) add_foliage(works, random, tip, 0.36f * size, 13, color);
        if (limb.forks_left == 0) continue;
        const float first_turn = random.between(0.0f, 1.0f);
        for (int fork = 0; fork < 3; ++fork) {
            const vec3 heading = glm::normalize(limb.growth / length + random.in_ball() * 0.3f +
                                                around(first_turn + share(fork, 3)) * 0.85f);
            limbs.push_back({tip, heading * length * random.between(0.58f, 0.82f),
                             0.62f * limb.radius, limb.forks_left - 1});
        }
    }
}

void plant_cedar(Works& works, Random& random, vec2 site, float height) {
    const vec3 foot = on_ground(site);
    const auto trunk = [&](float t) { return foot + vec3(0.0f, height * t, 0.0f); };
    works.wood.add(tube(1, 0.02f * height, 0.02f, trunk), glm::mat4(1.0f), bark);
    constexpr int boughs = 80;
    for (int bough = 0; bough < boughs; ++bough) {
        const float t = glm::mix(0.2f, 1.0f, share(bough, boughs));
        const float length = height * (0.27f * (1.0f - t) + 0.035f) * random.between(0.7f, 1.15f);
        const vec3 outward = around(0.382f * static_cast<float>(bough)); // the golden angle
        const vec3 growth = outward + vec3(0.0f, random.between(-0.55f, -0.15f), 0.0f);
        const vec3 side = glm::cross(outward, vec3(0, 1, 0)) + vec3(0, random.between(-1, 1), 0);
        add_card(works.needles, trunk(t), growth * length, glm::normalize(side) * 0.4f * length,
                 cedar_green);
    }
}

void plant_forest(Works& works) {
    Random random(7);
    constexpr int cedars = 84;
    for (int cedar = 0; cedar < cedars; ++cedar) {
        const vec2 site = on_plan(around(share(cedar, cedars))) * random.between(27.0f, 62.0f);
        plant_cedar(works, random, site, random.between(9.0f, 16.0f));
    }
}

bool is_open_lawn(vec2 point, float margin) {
    return distance_to_pond(point) > 0.25f + margin && distance_to_path(point) > 1.0f + margin &&
           glm::distance(point, pavilion_site) > 3.9f + margin &&
           glm::distance(point, bridge_west_end) > 1.0f + margin &&
           glm::distance(point, bridge_east_end) > 1.0f + margin;
}

void plant_shrubs(Works& works) {
    Random random(8);
    for (int attempt = 0; attempt < 150; ++attempt) {
        const vec2 site = on_plan(random.between({-22, 0, -13}, {20, 0, 8}));
        const float radius = random.between(0.5f, 1.1f);
        if (!is_open_lawn(site, radius)) continue;
        const vec3 color = attempt % 6 == 0 ? 0.6f * blossom_pink : leaf_green;
        add_foliage(works, random, on_ground(site) + vec3(0, 0.45f * radius, 0), radius, 36, color);
    }
}

/// Short grass on the lawn, and reeds by the water.
void plant_grass(Works& works) {
    Random random(9);
    for (int attempt = 0; attempt < 9000; ++attempt) {
        const vec3 reach = attempt % 3 == 0 ? vec3(16, 0, 12) : vec3(6, 0, 6);
        const vec2 site = on_plan(random.between(-reach, reach)) + vec2(4.0f, 11.0f - reach.z);
        if (!is_open_lawn(site, 0.0f)) continue;
        const bool reed = distance_to_pond(site) < 0.5f && site.y < 6.0f && attempt % 4 == 0;
        const float height = (reed ? 0.75f : 0.2f) * random.between(0.6f, 1.3f);
        const vec3 growth = (vec3(0, 1, 0) + random.in_ball() * 0.3f) * height;
        const vec3 half_width = around(random.between(0.0f, 1.0f)) * (0.16f + 0.25f * height);
        add_card(works.grass, on_ground(site), growth, half_width,
                 random.between({0.09f, 0.17f, 0.04f}, {0.17f, 0.24f, 0.06f}));
    }
}

} // namespace

void plant(Works& works) {
    plant_tree(works, 11, {-7.2f, 9.0f}, {0.5f, 2.9f, -0.3f}, maple_red);
    plant_tree(works, 12, {8.8f, 5.0f}, {-0.4f, 2.5f, 0.0f}, maple_red);
    plant_tree(works, 13, {-11.5f, -7.0f}, {0.4f, 2.5f, 0.3f}, blossom_pink);
    plant_tree(works, 14, {2.9f, -12.6f}, {0.2f, 2.2f, 0.0f}, maple_gold);
    plant_tree(works, 15, {17.0f, -7.0f}, {-0.2f, 2.8f, 0.0f}, leaf_green);
    plant_tree(works, 16, {-8.0f, -19.0f}, {0.0f, 4.0f, 0.0f}, leaf_green);
    plant_tree(works, 17, {-18.5f, -12.0f}, {0.3f, 3.6f, 0.0f}, leaf_green);
    plant_tree(works, 18, {21.0f, -19.0f}, {0.0f, 3.8f, 0.0f}, leaf_green);
    // These two stand before the moon, and cut its light into shafts.
    plant_tree(works, 19, {0.5f, -16.0f}, {0.2f, 4.6f, 0.0f}, leaf_green);
    plant_tree(works, 20, {10.2f, -11.0f}, {-0.3f, 4.7f, 0.0f}, leaf_green);
    plant_forest(works);
    plant_shrubs(works);
    plant_grass(works);
}

} // namespace studio::garden
