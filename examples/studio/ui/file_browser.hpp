// Choosing a file by clicking through folders, or by typing its path.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace studio {

class FileBrowser {
  public:
    /// Starts afresh in a folder. It lists set-ups, and glTF files too if `with_scenes`.
    void start(const std::filesystem::path& folder, bool with_scenes);

    /// Returns the path that the user confirms: by clicking it again, by `enter`, or by the button
    /// that `verb` labels, which is drawn last.
    std::optional<std::string> draw(const char* verb, bool enter);

  private:
    struct Entry {
        bool is_folder;
        std::string name;
    };

    void go_to(const std::filesystem::path& folder);
    /// Returns whether the file that was already chosen was clicked again.
    bool draw_entries();

    bool with_scenes_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::error_code listing_error_;
    std::string name_;
    bool name_wants_focus_ = false;
};

} // namespace studio
