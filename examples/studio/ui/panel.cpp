#include "ui/panel.hpp"

#include "ui/setup_controls.hpp"
#include "ui/time_plot.hpp"

namespace studio {
namespace {

const char* limits_of(const bench::RendererKind& kind) {
    switch (kind.role) {
    case bench::Role::library: return "fog_spheres";
    case bench::Role::sphere_baseline: return "baseline: spheres only";
    case bench::Role::light_baseline:
        return kind.draws_fog ? "baseline: no spheres, boxes, bounds, noise"
                              : "baseline: plain lights only";
    case bench::Role::floor: return "floor: no fog, only the cost of a pass";
    }
    return "";
}

void draw_renderer_choice(ViewSettings& view) {
    if (ImGui::BeginCombo("renderer", view.renderer->name.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const bench::RendererKind& kind : bench::renderer_kinds()) {
            if (ImGui::Selectable(kind.name.c_str(), &kind == view.renderer)) view.renderer = &kind;
            ImGui::SameLine(10.0f * ImGui::GetFontSize());
            ImGui::TextDisabled("%s", limits_of(kind));
        }
        ImGui::EndCombo();
    }
    if (!view.uses_library()) ImGui::TextDisabled("%s", limits_of(*view.renderer));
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
        section("Lights, mists and spheres", true, [&] { draw_items(workspace); });
        section("Atmosphere", true, [&] { draw_atmosphere(workspace); });
        section("Air", false, [&] { draw_air(workspace); });
        section("Sun or moon", false, [&] { draw_sun(workspace); });
        section("Noise and wind", false, [&] { draw_noise(workspace); });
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
