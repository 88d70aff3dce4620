#include "support.hpp"

#include "editor/picking.hpp"
#include "editor/session.hpp"

using namespace studio;

namespace {

/// The yard has a floor at y = 0, and a wall whose face is at z = -3.75.
struct InTheYard {
    static Ray towards(glm::vec3 point) {
        const glm::vec3 eye(0, 2, 9);
        return {eye, glm::normalize(point - eye)};
    }
    [[nodiscard]] const Setup& setup() const { return session.document().setup(); }

    Session session{Document(fixture("version_2.json").string())};
};

} // namespace

TEST_CASE("an item is picked where it is drawn, and follows the pointer") {
    Setup setup;
    setup.camera = {{1, 2, 3}, 40.0f, -10.0f, 50.0f, 30.0f};
    setup.spheres = {{setup.camera.position + 8.0f * setup.camera.forward(), 1.3f}};
    const Item sphere{Item::Type::sphere, 0};
    for (const bool orthographic : {false, true}) {
        Setup dragged = setup;
        const Projector projector(setup.camera, {2.0f, 8.0f, orthographic}, {800, 400});
        const auto is_drawn_at = [&](glm::vec3 point, glm::vec2 pixel) {
            return glm::distance(projector.pixel_of(point).value(), pixel) < 0.01f;
        };
        CHECK(pick_centre(setup, projector, {405, 195}));
        CHECK_FALSE(pick_centre(setup, projector, {440, 200}));
        CHECK(pick_sphere(setup, projector, {440, 200}));
        CHECK_FALSE(pick_sphere(setup, projector, {600, 200}));
        CHECK(is_drawn_at(projector.ray_through({70, 330}).at(5.0f), {70, 330}));

        move(dragged, sphere, projector.offset_for(position_of(setup, sphere), {150, -60}));
        CHECK(is_drawn_at(position_of(dragged, sphere), {550, 140}));
    }
}

TEST_CASE_FIXTURE(InTheYard,
                  "new items go on the nearest surface, or in the air if there is none") {
    session.add(Item::Type::mist, towards({-1, 0, 2}));
    CHECK(is_near(setup().mists.back().position, {-1, 0, 2}));

    session.add(Item::Type::light, towards({-1, 0.1f, -3.75f})); // with floor behind the wall
    const glm::vec3 light = setup().lights.back().position;
    CHECK(is_near({light.x, light.y, 0}, {-1, 0.1f, 0}));
    CHECK(light.z > -3.7f);
    CHECK(light.z < -3.0f);

    session.add(Item::Type::sphere, towards({0, 50, 9}));
    CHECK(setup().spheres.back().position.y > 3.0f);
}

TEST_CASE_FIXTURE(InTheYard, "a spot is aimed at a surface, and that can be undone") {
    session.selected = Item{Item::Type::light, 1};
    session.aim_selected(towards({1, 0, 0}));
    CHECK(is_near(setup().lights[1].direction, {0.6f, -0.8f, 0}));
    session.undo();
    CHECK(setup().lights[1].direction == glm::vec3(0, -1, 0));
}

TEST_CASE_FIXTURE(InTheYard, "the selection goes through lights, mists and spheres") {
    for (const char* label : {"Light 1: Porch", "Light 2", "Mist 1", "Sphere 1", "Light 1"}) {
        session.select_next();
        CHECK(label_of(setup(), session.selected.value_or(Item{})).rfind(label, 0) == 0);
    }
}

TEST_CASE("a box turns about X, then Y, then Z") {
    const Box box{{1, 2, 3}, {2, 4, 6}, {90, 90, 0}};
    CHECK(is_near(box.transform() * glm::vec4(0, 1, 0, 1), {3, 2, 3}));
}
