#include "ui/gui.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <cmath>
#include <stdexcept>

namespace studio {
namespace {

void apply_style(ImGuiStyle& style) {
    style.WindowPadding = {10.0f, 8.0f};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3.0f;
    style.WindowBorderSize = 0.0f;
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 color) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, IM_COL32(16, 20, 28, 255));
    paint({ImGuiCol_FrameBg, ImGuiCol_MenuBarBg}, IM_COL32(30, 38, 53, 255));
    paint({ImGuiCol_Header, ImGuiCol_Button, ImGuiCol_TitleBgActive}, IM_COL32(44, 59, 85, 255));
    paint({ImGuiCol_CheckMark}, accent_color);
    paint({ImGuiCol_TextDisabled}, IM_COL32(140, 150, 168, 255));
    paint({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 80));
}

} // namespace

Gui::Gui(float text_scale) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    ImFontConfig font;
    font.SizePixels = std::round(13.0f * text_scale);
    io.Fonts->AddFontDefault(&font);
    apply_style(ImGui::GetStyle());
    ImGui::GetStyle().ScaleAllSizes(text_scale);
    if (!ImGui_ImplOpenGL3_Init("#version 450"))
        throw std::runtime_error("Dear ImGui cannot load OpenGL");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::draw(const std::function<void()>& contents) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    contents();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool list_row(std::ptrdiff_t index, const std::string& text, bool selected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = ImGui::Selectable("##row", selected);
    ImGui::PopID();
    const std::string first_line = text.substr(0, text.find('\n'));
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text),
                                        first_line.c_str());
    return clicked;
}

void tooltip(const char* text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive()) {
        ImGui::SetTooltip("%s", text);
    }
}

} // namespace studio
