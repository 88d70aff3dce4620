#include "ui/commands.hpp"

#include "scene/built_in.hpp"
#include "setup/cpp_export.hpp"

#include <imgui.h>

#include <cctype>
#include <string_view>

namespace studio {
namespace {

struct Command {
    std::string_view menu;
    const char* label;
    const char* shortcut;
    void (*run)(Workspace&);
    bool (*enabled)(const Workspace&) = [](const Workspace&) { return true; };
};

template <void (Session::*Action)()>
void on_session(Workspace& workspace) {
    (workspace.session.*Action)();
}

template <Item::Type Type>
void add(Workspace& workspace) {
    workspace.session.add(Type, workspace.pointing);
}

void aim_at_pointer(Workspace& workspace) { workspace.session.aim_selected(workspace.pointing); }

template <Show What>
void show(Workspace& workspace) {
    workspace.view.show = What;
}

void copy_as_cpp(Workspace& workspace) {
    ImGui::SetClipboardText(to_cpp(workspace.session.document().setup()).c_str());
    workspace.session.message = {"Copied the set-up to the clipboard as C++."};
}

void look_at_selected(Workspace& workspace) {
    Document& document = workspace.session.document();
    const glm::vec3 target = position_of(document.setup(), *workspace.session.selected);
    document.camera().look_along(target - document.camera().position);
}

void reset_camera(Workspace& workspace) {
    Document& document = workspace.session.document();
    document.camera() = document.scene()->initial_setup.camera;
}

void toggle_markers(Workspace& workspace) { workspace.mark_all_items = !workspace.mark_all_items; }

bool has_selection(const Workspace& workspace) { return workspace.session.selected.has_value(); }
bool has_spot(const Workspace& workspace) { return workspace.session.has_selected_a_spot(); }
bool can_undo(const Workspace& workspace) {
    return workspace.session.document().history().can_undo();
}
bool can_redo(const Workspace& workspace) {
    return workspace.session.document().history().can_redo();
}
bool has_heatmap(const Workspace& workspace) { return workspace.view.uses_library(); }

constexpr std::array<Command, 21> commands = {{
    {"File", "Open...", "Ctrl+O", on_session<&Session::ask_to_open>},
    {"File", "Save", "Ctrl+S", on_session<&Session::save>},
    {"File", "Save as...", "Ctrl+Shift+S", on_session<&Session::ask_to_save_as>},
    {"File", "Copy as C++", "Ctrl+C", copy_as_cpp},
    {"File", "Quit", "Ctrl+Q", on_session<&Session::quit>},
    {"Edit", "Undo", "Ctrl+Z", on_session<&Session::undo>, can_undo},
    {"Edit", "Redo", "Ctrl+Y", on_session<&Session::redo>, can_redo},
    {"Edit", "Add a sphere", "N", add<Item::Type::sphere>},
    {"Edit", "Add a light", "L", add<Item::Type::light>},
    {"Edit", "Add a bank of mist", "B", add<Item::Type::mist>},
    {"Edit", "Aim the spot at the pointer", "T", aim_at_pointer, has_spot},
    {"Edit", "Duplicate", "Ctrl+D", on_session<&Session::duplicate_selected>, has_selection},
    {"Edit", "Delete", "Delete", on_session<&Session::delete_selected>, has_selection},
    {"Edit", "Select the next", "Space", on_session<&Session::select_next>},
    {"View", "Fog", "F1", show<Show::fog>},
    {"View", "No fog", "F2", show<Show::no_fog>},
    {"View", "Split screen", "F3", show<Show::split>},
    {"View", "Heatmap", "F4", show<Show::heatmap>, has_heatmap},
    {"View", "Mark everything", "M", toggle_markers},
    {"View", "Look at the selection", "F", look_at_selected, has_selection},
    {"View", "Reset the camera", "Home", reset_camera},
}};

/// Letters follow the keyboard's layout. Where that has no Latin ones, they follow their US places.
std::string name_of(const KeyEvent& press) {
    const int key = press.key;
    if (key == GLFW_KEY_DELETE) return "Delete";
    if (key == GLFW_KEY_SPACE) return "Space";
    if (key == GLFW_KEY_HOME) return "Home";
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    const char* printed = glfwGetKeyName(key, press.scancode);
    if (printed == nullptr) return {};
    const bool latin = static_cast<unsigned char>(printed[0]) < 128;
    return {static_cast<char>(latin ? std::toupper(printed[0]) : key)};
}

void draw_menu(Workspace& workspace, const char* title) {
    if (!ImGui::BeginMenu(title)) return;
    for (const Command& command : commands) {
        if (command.menu != title) continue;
        if (ImGui::MenuItem(command.label, command.shortcut, false, command.enabled(workspace))) {
            command.run(workspace);
        }
    }
    ImGui::EndMenu();
}

void draw_scene_menu(Session& session) {
    if (!ImGui::BeginMenu("Scene")) return;
    for (const std::string& name : built_in_scene_names()) {
        const bool current = name == session.document().setup().scene;
        if (ImGui::MenuItem(name.c_str(), nullptr, current)) session.open(name);
    }
    ImGui::Separator();
    // A copy of the pointer, since opening a scene lets go of this one.
    const std::shared_ptr<const Scene> scene = session.document().scene();
    for (const Scene::Sibling& sibling : scene->siblings) {
        if (ImGui::MenuItem(sibling.label.c_str())) session.open(sibling.source);
    }
    if (ImGui::MenuItem("Your own .gltf or .glb...")) session.ask_to_open();
    ImGui::EndMenu();
}

} // namespace

float draw_menu_bar(Workspace& workspace) {
    if (!ImGui::BeginMainMenuBar()) return 0.0f;
    for (const char* title : {"File", "Edit", "View"}) draw_menu(workspace, title);
    draw_scene_menu(workspace.session);
    ImGui::TextDisabled(
        "   Drag to look, WASD and QE to fly, click a glow to select it, drag it to move it");
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

void run_shortcut(Workspace& workspace, const KeyEvent& press) {
    std::string shortcut = name_of(press);
    if ((press.modifiers & GLFW_MOD_SHIFT) != 0) shortcut.insert(0, "Shift+");
    if ((press.modifiers & GLFW_MOD_CONTROL) != 0) shortcut.insert(0, "Ctrl+");
    for (const Command& command : commands) {
        if (shortcut == command.shortcut && command.enabled(workspace)) command.run(workspace);
    }
}

} // namespace studio
