// A scene with its set-up, that set-up's history, and the file that it is saved in.
#pragma once

#include "editor/history.hpp"
#include "scene/scene.hpp"

#include <filesystem>
#include <memory>

namespace studio {

class Document {
  public:
    /// Opens a built-in scene by name, a glTF file or a saved set-up. Throws `std::runtime_error`.
    explicit Document(const std::string& source);

    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return scene_; }
    [[nodiscard]] const Setup& setup() const { return current_.setup; }
    /// What the user should know about how the files were read.
    [[nodiscard]] const std::string& notice() const { return notice_; }
    /// Moving the camera is not an edit, though a save records where it is.
    Camera& camera() { return current_.setup.camera; }

    /// The set-up, to change. All the changes up to the next `end_edit` undo together.
    Setup& edit();
    void end_edit() { editing_ = false; }
    void undo();
    void redo();
    [[nodiscard]] const History& history() const { return history_; }
    /// Differs whenever anything but the camera does, also between documents.
    [[nodiscard]] std::uint64_t revision() const { return current_.number; }

    /// Empty until the set-up has a file.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool has_unsaved_changes() const { return current_.number != saved_revision_; }
    /// Whether saving there would replace something that this document did not read or write.
    [[nodiscard]] bool would_overwrite(const std::filesystem::path& path) const;
    /// Throws `std::runtime_error`, and then the file is as it was.
    void save(const std::filesystem::path& path);

  private:
    void open_setup(const std::filesystem::path& path);

    std::shared_ptr<const Scene> scene_;
    std::string notice_;
    Revision current_;
    History history_;
    bool editing_ = false;
    std::filesystem::path path_;
    std::filesystem::file_time_type file_time_;
    std::uint64_t saved_revision_ = 0;
};

} // namespace studio
