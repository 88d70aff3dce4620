#include "ui/dialogs.hpp"

#include "ui/gui.hpp"

namespace studio {
namespace {

/// Beside the set-up's file, or else its scene's, or else where the studio was started.
std::filesystem::path first_folder(const Document& document) {
    if (!document.path().empty()) return document.path().parent_path();
    const std::filesystem::path scene = std::filesystem::u8path(document.setup().scene);
    return scene.is_absolute() ? scene.parent_path() : ".";
}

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
        browser_.start(first_folder(session.document()), question == Question::path_to_open);
    }
    shown_ = question;

    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({40.0f * ImGui::GetFontSize(), 0.0f});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    switch (question) {
    case Question::path_to_open:
        ImGui::TextUnformatted("Open a .gltf, .glb or .json file (or drop one on the window):");
        if (const auto path = browser_.draw("Open", enter)) session.open(*path);
        break;
    case Question::path_to_save:
        ImGui::TextUnformatted("Save the set-up as:");
        if (const auto path = browser_.draw("Save", enter)) session.save_as(*path);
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

} // namespace studio
