#include "ui/file_browser.hpp"

#include "gltf/gltf_scene.hpp"
#include "setup/files.hpp"
#include "ui/gui.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace studio {

namespace fs = std::filesystem;

void FileBrowser::start(const fs::path& folder, bool with_scenes) {
    with_scenes_ = with_scenes;
    name_.clear();
    go_to(folder);
}

void FileBrowser::go_to(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder, ignored);
    name_wants_focus_ = true;
    entries_.clear();
    for (fs::directory_iterator entry(folder_, listing_error_), end; entry != end;
         entry.increment(listing_error_)) {
        const fs::path name = entry->path().filename();
        const bool is_folder = entry->is_directory(ignored);
        const bool fits = extension_of(name) == ".json" || (with_scenes_ && is_gltf(name));
        if ((is_folder || fits) && name.native()[0] != '.')
            entries_.push_back({is_folder, name.u8string()});
    }
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(b.is_folder, a.name) < std::tie(a.is_folder, b.name); // folders first
    });
    if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {true, ".."});
}

bool FileBrowser::draw_entries() {
    if (!ImGui::BeginListBox("##entries", {-1.0f, 12.0f * ImGui::GetTextLineHeightWithSpacing()}))
        return false;
    std::optional<Entry> clicked;
    for (const Entry& entry : entries_) {
        const std::string text = entry.is_folder ? entry.name + "/" : entry.name;
        if (list_row(&entry - entries_.data(), text, entry.name == name_)) clicked = entry;
    }
    if (listing_error_) ImGui::TextDisabled("%s", listing_error_.message().c_str());
    ImGui::EndListBox();

    if (!clicked) return false;
    if (clicked->is_folder) {
        // The second half of a double click would land in the folder that the first opened.
        if (ImGui::GetIO().MouseClickedLastCount[0] == 1)
            go_to(folder_ / fs::u8path(clicked->name));
        return false;
    }
    return std::exchange(name_, clicked->name) == clicked->name;
}

std::optional<std::string> FileBrowser::draw(const char* verb, bool enter) {
    ImGui::TextDisabled("%s", folder_.u8string().c_str());
    const bool clicked_again = draw_entries();
    // A double click on a folder takes back the focus that its first half gave to the name.
    const bool double_clicked =
        ImGui::IsMouseReleased(0) && ImGui::GetIO().MouseClickedLastCount[0] > 1;
    if (name_wants_focus_ || (double_clicked && !ImGui::IsAnyItemActive()))
        ImGui::SetKeyboardFocusHere();
    name_wants_focus_ = enter; // which ends the typing, though the name may be refused
    ImGui::SetNextItemWidth(-1.0f);
    ImGui::InputText("##name", &name_);
    if (!(ImGui::Button(verb) || enter || clicked_again) || name_.empty()) return std::nullopt;

    const fs::path chosen = folder_ / fs::u8path(name_);
    std::error_code ignored;
    if (!fs::is_directory(chosen, ignored)) return chosen.u8string();
    start(chosen, with_scenes_);
    return std::nullopt;
}

} // namespace studio
