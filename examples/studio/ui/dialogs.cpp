#include "ui/dialogs.hpp"

#include "ui/gui.hpp"

#include <imgui_stdlib.h>

namespace studio {
namespace {

void ask_to_overwrite(Session& session) {
    const bool is_own_file = session.contested_path() == session.document().path();
    ImGui::TextWrapped("%s %s", session.contested_path().u8string().c_str(),
                       is_own_file ? "was changed by another program." : "already exists.");
    if (ImGui::Button("Replace it")) session.overwrite();
    ImGui::SameLine();
    if (ImGui::Button("Save elsewhere...")) session.ask_to_save_as();
}

void ask_about_changes(Session& session, bool enter) {
    ImGui::TextUnformatted("The set-up has changes that are not saved.");
    if (ImGui::Button("Save") || enter) session.save();
    ImGui::SameLine();
    if (ImGui::Button("Discard them")) session.discard_changes();
}

} // namespace

void Dialogs::draw(Session& session, bool enter) {
    constexpr const char* title = "fog_spheres studio";
    const Question question = session.question();
    if (question != shown_ && question != Question::none) {
        if (shown_ == Question::none) ImGui::OpenPopup(title);
        path_.clear();
    }
    shown_ = question;

    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({40.0f * ImGui::GetFontSize(), 0.0f});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    switch (question) {
    case Question::path_to_open:
        if (ask_for_path("Open a .gltf, .glb or .json file (or drop one on the window):", "Open",
                         enter)) {
            session.open(path_);
        }
        break;
    case Question::path_to_save:
        if (ask_for_path("Save the set-up as:", "Save", enter)) session.save_as(path_);
        break;
    case Question::overwrite: ask_to_overwrite(session); break;
    case Question::unsaved_changes: ask_about_changes(session, enter); break;
    case Question::none: ImGui::CloseCurrentPopup(); break;
    }
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) session.cancel();
    if (session.message.is_error) {
        ImGui::PushStyleColor(ImGuiCol_Text, error_color);
        ImGui::TextWrapped("%s", session.message.text.c_str());
        ImGui::PopStyleColor();
    }
    ImGui::EndPopup();
}

/// Returns true when the user confirms `path_`.
bool Dialogs::ask_for_path(const char* prompt, const char* verb, bool enter) {
    std::error_code ignored;
    ImGui::TextUnformatted(prompt);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0) && !ImGui::IsMouseReleased(0)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1.0f);
    ImGui::InputText("##path", &path_);
    ImGui::TextDisabled("Relative to %s",
                        std::filesystem::current_path(ignored).u8string().c_str());
    return (ImGui::Button(verb) || enter) && !path_.empty();
}

} // namespace studio
