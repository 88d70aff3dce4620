#include "benchmark/random.hpp"
#include "benchmark/scenes.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace bench {
namespace {

using example::Mesh;

/// A place on the ground, at least `clearance` to one side of the lane where the cameras stand.
glm::vec3 random_site(Random& random, float clearance) {
    const float side = random.below(2) == 0 ? -1.0f : 1.0f;
    const glm::vec3 site = random.between({clearance, 0.0f, -70.0f}, {28.0f, 0.0f, 20.0f});
    return {side * site.x, 0.0f, site.z};
}

void add_post(Mesh& mesh, const glm::vec3& site, float radius, float height) {
    example::add_mesh(mesh, example::cylinder_mesh(12, radius, radius),
                      glm::scale(glm::translate(glm::mat4(1.0f), site), {1.0f, height, 1.0f}));
}

void add_pillar(Mesh& mesh, Random& random) {
    const glm::vec3 site = random_site(random, 2.5f);
    const float radius = random.between(0.15f, 0.4f);
    add_post(mesh, site, radius, random.between(2.5f, 6.0f));
}

void add_shed(Mesh& mesh, Random& random) {
    const glm::vec3 site = random_site(random, 6.0f);
    const glm::vec3 half_size = random.between({1.0f, 2.0f, 1.0f}, {2.5f, 3.5f, 2.5f});
    const glm::mat4 placement = glm::rotate(glm::translate(glm::mat4(1.0f), site),
                                            random.between(0.0f, 1.5f), {0.0f, 1.0f, 0.0f});
    example::add_mesh(mesh, example::box_mesh(-half_size, half_size), placement); // half buried
}

void add_tree(Mesh& mesh, Random& random) {
    constexpr int leaves = 900;
    const glm::vec3 site = random_site(random, 4.5f);
    const float height = random.between(3.5f, 6.0f);
    const float crown_radius = random.between(1.4f, 2.4f);
    add_post(mesh, site, 0.15f, height);

    const auto offset = [&](float reach) {
        return random.between(glm::vec3(-reach), glm::vec3(reach));
    };
    for (int added = 0; added < leaves;) {
        const glm::vec3 in_crown = offset(crown_radius);
        if (glm::length(in_crown) > crown_radius) continue;
        const glm::vec3 stalk = site + glm::vec3(0.0f, height, 0.0f) + in_crown;
        const glm::vec3 tip = stalk + offset(0.25f);
        example::add_triangle(mesh, stalk, tip, stalk + offset(0.25f));
        ++added;
    }
}

} // namespace

Mesh make_landscape(std::uint32_t seed) {
    Random random(seed, Random::Use::landscape);
    Mesh mesh = example::box_mesh({-1000.0f, -1.0f, -1000.0f}, {1000.0f, 0.0f, 1000.0f});
    for (int i = 0; i < 60; ++i) add_pillar(mesh, random);
    for (int i = 0; i < 14; ++i) add_shed(mesh, random);
    for (int i = 0; i < 40; ++i) add_tree(mesh, random);
    return mesh;
}

} // namespace bench
