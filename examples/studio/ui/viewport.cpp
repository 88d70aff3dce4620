#include "ui/viewport.hpp"

#include "ui/markers.hpp"

#include <GLFW/glfw3.h>
#include <glm/gtx/rotate_vector.hpp>

#include <algorithm>

namespace studio {

Projector Viewport::projector() const {
    const Document& document = session_.document();
    return {document.setup().camera, workspace_.view.lens(*document.scene(), area.size), area.size};
}

Ray Viewport::pointing() const {
    const bool over_picture = area.contains(pointer_) && !ImGui::GetIO().WantCaptureMouse;
    return projector().ray_through(over_picture ? pointer_ - area.corner : area.size / 2.0f);
}

/// Where the beam points at or from the camera, the handle lies on the centre, and the nearer wins.
bool Viewport::is_on_aiming_handle() const {
    if (!session_.selected) return false;
    const Setup& setup = session_.document().setup();
    const auto handle = aiming_handle(setup, *session_.selected, projector());
    const auto centre = projector().pixel_of(position_of(setup, *session_.selected));
    const glm::vec2 pixel = pointer_ - area.corner;
    return handle && centre &&
           glm::distance(*handle, pixel) < std::min(fingertip, glm::distance(*centre, pixel));
}

void Viewport::on_pointer(glm::vec2 position) {
    constexpr float drag_threshold = 4.0f;
    const glm::vec2 motion = position - click_start_.value_or(pointer_);
    pointer_ = position;
    if (click_start_ && glm::length(motion) < drag_threshold) return;
    click_start_.reset();

    Document& document = session_.document();
    if (drag_ == Drag::look) {
        const glm::vec2 degrees = glm::rotate(motion, glm::radians(document.camera().roll)) * 1.5f *
                                  document.camera().field_of_view / area.size.y;
        document.camera().turn(degrees.x, -degrees.y);
    } else if (drag_ == Drag::aim) {
        session_.aim_selected(projector().ray_through(pointer_ - area.corner));
    } else if (drag_ == Drag::move && session_.selected) {
        const glm::vec3 centre = position_of(document.setup(), *session_.selected);
        const glm::vec3 offset = projector().offset_for(centre, motion);
        move(document.edit(), *session_.selected, offset);
    }
}

/// Only an item's centre is a handle, or a wide sphere would leave nowhere to drag the view.
void Viewport::on_press(int button) {
    if (!area.contains(pointer_)) return;
    drag_ = Drag::look;
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    click_start_ = pointer_;
    const Setup& setup = session_.document().setup();
    if (is_on_aiming_handle()) {
        drag_ = Drag::aim;
    } else if (const auto item = pick_centre(setup, projector(), pointer_ - area.corner)) {
        session_.selected = item;
        drag_ = Drag::move;
    }
}

void Viewport::on_release() {
    if (drag_ == Drag::look && click_start_) {
        session_.selected =
            pick_sphere(session_.document().setup(), projector(), pointer_ - area.corner);
    }
    drag_ = Drag::none;
    click_start_.reset();
}

void Viewport::on_wheel(float steps) {
    if (!area.contains(pointer_)) return;
    Document& document = session_.document();
    const glm::vec3 ahead = document.camera().forward() * steps * focus_distance() / 25.0f;
    if (drag_ == Drag::move && session_.selected) {
        move(document.edit(), *session_.selected, ahead);
    } else {
        document.camera().position += ahead;
    }
}

void Viewport::on_key_down(int key) {
    held_keys_.insert(key);
    if (!session_.selected) return;
    const auto along = [key](int more, int less) {
        return float(key == more) - float(key == less);
    };
    const glm::vec3 up(0.0f, 1.0f, 0.0f);
    const glm::vec3 right = session_.document().camera().right();
    const glm::vec3 nudge = right * along(GLFW_KEY_RIGHT, GLFW_KEY_LEFT) +
                            glm::cross(up, right) * along(GLFW_KEY_UP, GLFW_KEY_DOWN) +
                            up * along(GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN);
    if (nudge == glm::vec3(0.0f)) return;
    move(session_.document().edit(), *session_.selected, nudge * focus_distance() / 150.0f);
}

void Viewport::fly(float seconds) {
    const auto held = [this](int key) { return static_cast<float>(held_keys_.count(key)); };
    const auto along = [&](int more, int less) { return held(more) - held(less); };
    Camera& camera = session_.document().camera();
    const glm::vec3 heading = camera.forward() * along(GLFW_KEY_W, GLFW_KEY_S) +
                              camera.right() * along(GLFW_KEY_D, GLFW_KEY_A) +
                              glm::vec3(0.0f, along(GLFW_KEY_E, GLFW_KEY_Q), 0.0f);
    const float speed = focus_distance() * glm::mix(0.25f, 1.0f, held(GLFW_KEY_LEFT_SHIFT));
    camera.position += heading * speed * seconds;
}

void Viewport::draw_markers() const {
    const Setup& setup = session_.document().setup();
    const Projector lens = projector();
    const Markers markers(setup, lens, area.corner);
    if (workspace_.mark_all_items) {
        constexpr std::size_t most_markers = 1000; // more would hide the picture
        for (const Item::Type type : item_types) {
            for (std::size_t i = 0; i < std::min(count_of(setup, type), most_markers); ++i) {
                markers.mark({type, i});
            }
        }
    }
    constexpr std::size_t most_to_search_each_frame = 20'000;
    if (!is_dragging() && area.contains(pointer_) &&
        item_count(setup) <= most_to_search_each_frame) {
        if (const auto hovered = pick_centre(setup, lens, pointer_ - area.corner)) {
            markers.mark(*hovered);
        }
    }
    if (session_.selected) markers.mark_selected(*session_.selected);
}

} // namespace studio
