#include "editor/document.hpp"

#include "gltf/gltf_scene.hpp"
#include "scene/built_in.hpp"
#include "setup/files.hpp"
#include "setup/migration.hpp"
#include "setup/setup_json.hpp"
#include "setup/text.hpp"

#include <stdexcept>

namespace studio {
namespace {

namespace fs = std::filesystem;

std::uint64_t new_revision_number() {
    static std::uint64_t last = 0;
    return ++last;
}

/// A glTF file is found from `folder`, and is known by its absolute path from then on.
std::shared_ptr<const Scene> load_scene(const std::string& name, const fs::path& folder) {
    const bool is_file = is_gltf(fs::u8path(name));
    const fs::path file = is_file ? (folder / fs::u8path(name)).lexically_normal() : fs::path();
    auto scene = std::make_shared<Scene>(is_file ? gltf_scene(file) : built_in_scene(name));
    scene->initial_setup.scene = is_file ? file.u8string() : name;
    return scene;
}

} // namespace

Document::Document(const std::string& source) {
    try {
        if (extension_of(fs::u8path(source)) == ".json") {
            open_setup(fs::u8path(source));
        } else {
            scene_ = load_scene(source, fs::current_path());
            current_.setup = scene_->initial_setup;
            notice_ = scene_->notice;
        }
    } catch (const std::exception& error) {
        throw std::runtime_error("Cannot open " + source + ": " + error.what());
    }
    saved_revision_ = current_.number = new_revision_number();
}

void Document::open_setup(const fs::path& path) {
    Setup& setup = current_.setup;
    SavedSetup saved = setup_from_json(read_file(path));
    setup = std::move(saved.setup);
    path_ = fs::canonical(path);
    file_time_ = fs::last_write_time(path_);
    try {
        scene_ = load_scene(setup.scene, path_.parent_path());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("scene: " + setup.scene + ": " + error.what());
    }
    setup.scene = scene_->initial_setup.scene;
    notice_ = scene_->notice;
    if (saved.version == 1) add_line(notice_, migrate_from_version_1(setup, scene_->initial_setup));
}

Setup& Document::edit() {
    if (!editing_) history_.record(current_);
    editing_ = true;
    current_.number = new_revision_number();
    return current_.setup;
}

void Document::undo() {
    end_edit();
    history_.undo(current_);
}

void Document::redo() {
    end_edit();
    history_.redo(current_);
}

bool Document::would_overwrite(const fs::path& path) const {
    return fs::exists(path) &&
           (fs::canonical(path) != path_ || fs::last_write_time(path) != file_time_);
}

void Document::save(const fs::path& path) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    Setup portable = current_.setup;
    if (const fs::path scene = fs::u8path(portable.scene); is_gltf(scene)) {
        portable.scene = fs::proximate(scene.parent_path(), target.parent_path())
                             .append(scene.filename().native())
                             .lexically_normal()
                             .generic_u8string();
    }
    write_file_atomically(target, to_json(portable));
    end_edit();
    path_ = target;
    file_time_ = fs::last_write_time(target);
    saved_revision_ = current_.number;
}

} // namespace studio
