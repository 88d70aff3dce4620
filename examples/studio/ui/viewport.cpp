#include "ui/viewport.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace studio {
namespace {

void draw_ring(glm::vec2 centre, float radius, ImU32 color) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircle(to_imgui(centre), radius, IM_COL32(0, 0, 0, 140), 0, 3.0f);
    canvas.AddCircle(to_imgui(centre), radius, color);
}

/// A ring on its centre; and, if it is `selected`, a sphere's extent or a spot's axis.
void draw_marker(const Setup& setup, Glow glow, const Projector& projector, glm::vec2 origin,
                 bool selected) {
    const glm::vec3 position = position_of(setup, glow);
    const std::optional<glm::vec2> pixel = projector.pixel_of(position);
    if (!pixel) return;
    draw_ring(origin + *pixel, selected ? 9.0f : 6.0f, selected ? accent_color : IM_COL32_WHITE);
    if (!selected) return;

    const float pixel_size = projector.pixel_size_at(position);
    if (glow.type == Glow::Type::sphere) {
        const float radius = std::min(setup.spheres[glow.index].radius / pixel_size, 1e4f);
        ImGui::GetBackgroundDrawList()->AddCircle(to_imgui(origin + *pixel), radius, accent_color,
                                                  64);
    } else if (const Light& light = setup.lights[glow.index]; is_spot(light)) {
        const auto tip =
            projector.pixel_of(position + glm::normalize(light.direction) * 70.0f * pixel_size);
        if (tip)
            ImGui::GetBackgroundDrawList()->AddLine(to_imgui(origin + *pixel),
                                                    to_imgui(origin + *tip), accent_color);
    }
}

} // namespace

Projector Viewport::projector() const {
    const Document& document = session_.document();
    return {document.setup().camera, workspace_.view.lens(*document.scene(), area.size), area.size};
}

void Viewport::on_pointer(glm::vec2 position) {
    constexpr float drag_threshold = 4.0f;
    const glm::vec2 motion = position - click_start_.value_or(pointer_);
    pointer_ = position;
    if (click_start_ && glm::length(motion) < drag_threshold) return;
    click_start_.reset();

    Document& document = session_.document();
    if (drag_ == Drag::look) {
        const glm::vec2 degrees = motion * 1.5f * document.camera().field_of_view / area.size.y;
        document.camera().turn(degrees.x, -degrees.y);
    } else if (drag_ == Drag::glow && session_.selected) {
        const glm::vec3 centre = position_of(document.setup(), *session_.selected);
        const glm::vec3 offset = projector().offset_for(centre, motion);
        move(document.edit(), *session_.selected, offset);
    }
}

/// Only a glow's centre is a handle, or a wide sphere would leave nowhere to drag the view.
void Viewport::on_press(int button) {
    if (!area.contains(pointer_)) return;
    drag_ = Drag::look;
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    click_start_ = pointer_;
    const Setup& setup = session_.document().setup();
    if (const auto glow = pick_centre(setup, projector(), pointer_ - area.corner)) {
        session_.selected = glow;
        drag_ = Drag::glow;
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
    if (drag_ == Drag::glow && session_.selected) {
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
    if (workspace_.mark_all_glows) {
        constexpr std::size_t most_markers = 1000; // more would hide the picture
        for (const Glow::Type type : {Glow::Type::sphere, Glow::Type::light}) {
            for (std::size_t i = 0; i < std::min(count_of(setup, type), most_markers); ++i) {
                draw_marker(setup, {type, i}, lens, area.corner, false);
            }
        }
    }
    constexpr std::size_t most_to_search_each_frame = 20'000;
    if (!is_dragging() && area.contains(pointer_) &&
        setup.spheres.size() <= most_to_search_each_frame) {
        if (const auto hovered = pick_centre(setup, lens, pointer_ - area.corner)) {
            draw_marker(setup, *hovered, lens, area.corner, false);
        }
    }
    if (session_.selected) draw_marker(setup, *session_.selected, lens, area.corner, true);
}

} // namespace studio
