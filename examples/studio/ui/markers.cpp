#include "ui/markers.hpp"

#include <algorithm>

namespace studio {
namespace {

ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

} // namespace

void Markers::mark(Item item) const {
    if (const auto pixel = projector_.pixel_of(position_of(setup_, item)))
        draw_ring(*pixel, 6.0f, IM_COL32_WHITE);
}

void Markers::mark_selected(Item item) const {
    if (item.type == Item::Type::mist) draw_box(setup_.mists[item.index]);
    if (item.type == Item::Type::light) {
        if (const auto& room = setup_.lights[item.index].room) draw_box(*room);
    }

    const glm::vec3 position = position_of(setup_, item);
    const std::optional<glm::vec2> centre = projector_.pixel_of(position);
    if (!centre) return;
    draw_ring(*centre, 9.0f, accent_color);
    if (item.type == Item::Type::sphere) {
        const float radius = setup_.spheres[item.index].radius / projector_.pixel_size_at(position);
        canvas().AddCircle(to_imgui(origin_ + *centre), std::min(radius, 1e4f), accent_color, 64);
    }
    if (const auto handle = aiming_handle(setup_, item, projector_)) {
        draw_line(*centre, *handle);
        canvas().AddCircleFilled(to_imgui(origin_ + *handle), 5.0f, accent_color);
    }
}

void Markers::draw_ring(glm::vec2 pixel, float radius, ImU32 color) const {
    canvas().AddCircle(to_imgui(origin_ + pixel), radius, IM_COL32(0, 0, 0, 140), 0, 3.0f);
    canvas().AddCircle(to_imgui(origin_ + pixel), radius, color);
}

void Markers::draw_line(glm::vec2 from, glm::vec2 to) const {
    canvas().AddLine(to_imgui(origin_ + from), to_imgui(origin_ + to), accent_color);
}

/// Each edge is drawn in pieces, so that one which passes behind the camera shows in part.
void Markers::draw_box(const Box& box) const {
    constexpr int pieces = 32;
    const glm::mat4 transform = box.transform();
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        glm::vec4 point(1.0f);
        point[(axis + 1) % 3] = edge % 2 == 0 ? -1.0f : 1.0f;
        point[(axis + 2) % 3] = edge % 4 < 2 ? -1.0f : 1.0f;
        std::optional<glm::vec2> last;
        for (int piece = 0; piece <= pieces; ++piece) {
            point[axis] = 2.0f * static_cast<float>(piece) / pieces - 1.0f;
            const std::optional<glm::vec2> next = projector_.pixel_of(transform * point);
            if (last && next) draw_line(*last, *next);
            last = next;
        }
    }
}

} // namespace studio
