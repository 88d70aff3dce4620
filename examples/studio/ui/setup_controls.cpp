#include "ui/setup_controls.hpp"

#include "ui/field_controls.hpp"

namespace studio {
namespace {

Scales scales_of(const Document& document) {
    return {document.scene()->focus_distance, document.setup().exposure};
}

/// `record_in` finds the record in a set-up, whether that is const or not.
template <class Find>
void draw_record(Document& document, Find record_in) {
    if (const auto changed = draw_controls(record_in(document.setup()), scales_of(document)))
        record_in(document.edit()) = *changed;
}

/// A tick box that shows `value`. Returns whether it was clicked.
bool toggled(const char* label, bool value, const char* help) {
    const bool clicked = ImGui::Checkbox(label, &value);
    tooltip(help);
    return clicked;
}

void draw_light(Document& document, std::size_t index) {
    const auto light_in = [index](auto& setup) -> auto& { return setup.lights[index]; };
    const Light& light = light_in(document.setup());
    if (toggled("spotlight", is_spot(light), "Drag the dot on its axis to aim it, or press T."))
        toggle_spot(light_in(document.edit()));
    ImGui::SameLine();
    if (toggled("shadows", light.shadows, "Draws a shadow map, for the fog and the surfaces."))
        light_in(document.edit()).shadows = !light.shadows;
    ImGui::SameLine();
    if (toggled("bounds", light.room.has_value(),
                "Keeps its light inside a box, such as a room.")) {
        const Box first{light.position, glm::vec3(0.3f * document.scene()->focus_distance)};
        light_in(document.edit()).room = light.room ? std::nullopt : std::optional(first);
    }
    draw_record(document, light_in);
    if (!light.room) return;

    ImGui::TextDisabled("Bounds");
    ImGui::PushID("bounds");
    draw_record(
        document, [&](auto& setup) -> auto& { return *light_in(setup).room; });
    ImGui::PopID();
}

void draw_mist(Document& document, std::size_t index) {
    const auto mist_in = [index](auto& setup) -> auto& { return setup.mists[index]; };
    for (const Shape shape : shapes) {
        if (shape != shapes.front()) ImGui::SameLine();
        if (ImGui::RadioButton(name_of(shape), mist_in(document.setup()).shape == shape))
            mist_in(document.edit()).shape = shape;
    }
    draw_record(document, mist_in);
}

/// The list scrolls to an item that was selected in some other way.
void draw_item_list(Workspace& workspace) {
    Session& session = workspace.session;
    const Setup& setup = session.document().setup();
    const float line = ImGui::GetTextLineHeightWithSpacing();
    if (!ImGui::BeginListBox("##items", {-1.0f, 5.5f * line})) return;
    if (session.selected && !(session.selected == workspace.shown_in_list))
        ImGui::SetScrollY((static_cast<float>(row_of(setup, *session.selected)) - 2.0f) * line);

    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(item_count(setup)), line);
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const Item item = item_in_row(setup, static_cast<std::size_t>(row));
            if (list_row(row, label_of(setup, item), session.selected == item))
                session.selected = item;
        }
    }
    workspace.shown_in_list = session.selected;
    ImGui::EndListBox();
}

void draw_item_buttons(Workspace& workspace) {
    Session& session = workspace.session;
    for (const auto& [label, type] : {std::pair("+Light", Item::Type::light),
                                      {"+Mist", Item::Type::mist},
                                      {"+Sphere", Item::Type::sphere}}) {
        if (ImGui::Button(label)) session.add(type, workspace.pointing);
        tooltip("Or point at a surface, and press L, B or N.");
        ImGui::SameLine();
    }
    ImGui::BeginDisabled(!session.selected);
    if (ImGui::Button("Clone")) session.duplicate_selected();
    ImGui::SameLine();
    if (ImGui::Button("Delete")) session.delete_selected();
    ImGui::EndDisabled();
}

} // namespace

void draw_items(Workspace& workspace) {
    draw_item_buttons(workspace);
    draw_item_list(workspace);
    if (!workspace.session.selected) return;

    Document& document = workspace.session.document();
    const std::size_t index = workspace.session.selected->index;
    switch (workspace.session.selected->type) {
    case Item::Type::light: return draw_light(document, index);
    case Item::Type::mist: return draw_mist(document, index);
    case Item::Type::sphere:
        return draw_record(
            document, [index](auto& setup) -> auto& { return setup.spheres[index]; });
    }
}

void draw_atmosphere(Workspace& workspace) {
    Document& document = workspace.session.document();
    draw_record(
        document, [](auto& setup) -> auto& { return setup.atmosphere; });
    float exposure = document.setup().exposure;
    if (draw_control("exposure", Kind::magnitude, &exposure, lowest_exposure, largest_value,
                     scales_of(document)) &&
        exposure >= lowest_exposure) {
        document.edit().exposure = exposure;
    }
    tooltip("Brightens the whole picture.");
}

void draw_air(Workspace& workspace) {
    draw_record(
        workspace.session.document(), [](auto& setup) -> auto& { return setup.air; });
}

void draw_sun(Workspace& workspace) {
    Document& document = workspace.session.document();
    const std::optional<Sun>& sun = document.setup().sun;
    if (toggled("in the fog", sun.has_value(),
                "Without this, the scene's own sun or moon lights only the surfaces."))
        document.edit().sun = sun ? std::nullopt : std::optional(document.scene()->environment.sun);
    if (!sun) return;

    ImGui::SameLine();
    if (toggled("shadows", sun->shadows, "Shadows are what make shafts."))
        document.edit().sun->shadows = !sun->shadows;
    draw_record(
        document, [](auto& setup) -> auto& { return *setup.sun; });
}

void draw_noise(Workspace& workspace) {
    draw_record(
        workspace.session.document(), [](auto& setup) -> auto& { return setup.noise; });
}

void draw_camera(Workspace& workspace) {
    Document& document = workspace.session.document();
    if (const auto changed = draw_controls(document.camera(), scales_of(document))) {
        document.camera() = *changed;
    }
}

} // namespace studio
