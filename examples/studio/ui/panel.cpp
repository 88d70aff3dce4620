#include "ui/panel.hpp"

#include "ui/field_controls.hpp"
#include "ui/time_plot.hpp"

namespace studio {
namespace {

float drag_step(const Document& document) { return document.scene()->focus_distance / 750.0f; }

template <class Record>
void draw_record(Document& document, std::vector<Record> Setup::*list, std::size_t index) {
    const Record& record = (document.setup().*list)[index];
    if (const auto changed = draw_controls(record, drag_step(document))) {
        (document.edit().*list)[index] = *changed;
    }
}

void draw_selection(Document& document, Glow glow) {
    const bool is_sphere = glow.type == Glow::Type::sphere;
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%s %zu of %zu", is_sphere ? "Sphere" : "Light", glow.index + 1,
                count_of(document.setup(), glow.type));
    if (is_sphere) return draw_record(document, &Setup::spheres, glow.index);

    ImGui::SameLine();
    bool spot = is_spot(document.setup().lights[glow.index]);
    if (ImGui::Checkbox("spotlight", &spot)) toggle_spot(document.edit().lights[glow.index]);
    draw_record(document, &Setup::lights, glow.index);
}

void draw_glows(Workspace& workspace) {
    Session& session = workspace.session;
    if (ImGui::Button("Add sphere")) session.add(Glow::Type::sphere);
    ImGui::SameLine();
    if (ImGui::Button("Add light")) session.add(Glow::Type::light);
    ImGui::BeginDisabled(!session.selected);
    ImGui::SameLine();
    if (ImGui::Button("Duplicate")) session.duplicate_selected();
    ImGui::SameLine();
    if (ImGui::Button("Delete")) session.delete_selected();
    ImGui::EndDisabled();

    if (session.selected) return draw_selection(session.document(), *session.selected);
    const Setup& setup = session.document().setup();
    ImGui::TextDisabled("Spheres: %zu  Lights: %zu", setup.spheres.size(), setup.lights.size());
    ImGui::Checkbox("mark them all", &workspace.mark_all_glows);
}

void draw_atmosphere(Workspace& workspace) {
    Document& document = workspace.session.document();
    if (const auto changed = draw_controls(document.setup().atmosphere, 0.0f)) {
        document.edit().atmosphere = *changed;
    }
    float exposure = document.setup().exposure;
    if (draw_control("exposure", Kind::magnitude, &exposure, lowest_exposure, largest_value,
                     0.0f) &&
        exposure >= lowest_exposure) {
        document.edit().exposure = exposure;
    }
    tooltip("Brightens the whole picture.");
}

void draw_camera(Workspace& workspace) {
    Document& document = workspace.session.document();
    if (const auto changed = draw_controls(document.camera(), drag_step(document))) {
        document.camera() = *changed;
    }
}

const char* limits_of(bench::Role role) {
    switch (role) {
    case bench::Role::library: return "fog_spheres";
    case bench::Role::sphere_baseline: return "baseline: spheres only, no haze";
    case bench::Role::light_baseline: return "baseline: lights only, no haze or glare";
    case bench::Role::floor: return "floor: no fog, only the cost of a pass";
    }
    return "";
}

void draw_renderer_choice(ViewSettings& view) {
    if (ImGui::BeginCombo("renderer", view.renderer->name.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const bench::RendererKind& kind : bench::renderer_kinds()) {
            if (ImGui::Selectable(kind.name.c_str(), &kind == view.renderer)) view.renderer = &kind;
            ImGui::SameLine(10.0f * ImGui::GetFontSize());
            ImGui::TextDisabled("%s", limits_of(kind.role));
        }
        ImGui::EndCombo();
    }
    if (!view.uses_library()) ImGui::TextDisabled("%s", limits_of(view.renderer->role));
    view.limit_to_renderer();
}

template <class Control>
void if_available(bool available, const char* reason, Control draw) {
    ImGui::BeginDisabled(!available);
    draw();
    ImGui::EndDisabled();
    if (!available) tooltip(reason);
}

void draw_view(Workspace& workspace) {
    ViewSettings& view = workspace.view;
    constexpr const char* library_only = "The baselines lack this.";
    for (std::size_t i = 0; i < show_names.size(); ++i) {
        const auto show = static_cast<Show>(i);
        if (i > 0) ImGui::SameLine();
        if_available(show != Show::heatmap || view.uses_library(), library_only, [&] {
            if (ImGui::RadioButton(show_names.at(i), view.show == show)) view.show = show;
        });
    }
    draw_renderer_choice(view);
    if_available(view.uses_library(), library_only,
                 [&] { ImGui::Checkbox("orthographic", &view.orthographic); });
    ImGui::SameLine();
    if_available(view.uses_library(), library_only,
                 [&] { ImGui::Checkbox("reversed depth", &view.reversed_depth); });
    if_available(view.allows_msaa(), "Compute shaders cannot add to a multisampled target.",
                 [&] { ImGui::Checkbox("4x MSAA", &view.msaa); });
    ImGui::SameLine();
    ImGui::Checkbox("animate", &workspace.animate);
    tooltip("Draws without pause, which also feeds the plot.");
    ImGui::SameLine();
    ImGui::Checkbox("quick drafts", &workspace.draft_while_moving);
    tooltip("Draws a coarse picture while anything is changing.");
}

template <class Draw>
void section(const char* title, bool open_at_first, Draw draw) {
    if (!ImGui::CollapsingHeader(title, open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0)) return;
    ImGui::PushID(title);
    draw();
    ImGui::PopID();
    ImGui::Spacing();
}

} // namespace

void draw_panel(Workspace& workspace, Picture& picture, const Rectangle& area) {
    ImGui::SetNextWindowPos(to_imgui(area.corner));
    ImGui::SetNextWindowSize(to_imgui(area.size));
    if (ImGui::Begin("panel", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoMove)) {
        ImGui::PushItemWidth(-9.5f * ImGui::GetFontSize());
        section("View", true, [&] { draw_view(workspace); });
        section("Atmosphere", true, [&] { draw_atmosphere(workspace); });
        section("Spheres and lights", true, [&] { draw_glows(workspace); });
        section("Camera", false, [&] { draw_camera(workspace); });
        section("GPU time (ms) and memory", true, [&] {
            draw_time_plot(picture.timer().history());
            ImGui::Text("The fog's GPU memory: %.2f MiB",
                        static_cast<double>(picture.fog_memory_bytes()) / 0x1p20);
        });
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

} // namespace studio
