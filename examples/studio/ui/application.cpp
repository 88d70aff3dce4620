#include "ui/application.hpp"

#include "ui/commands.hpp"
#include "ui/dialogs.hpp"
#include "ui/overlay.hpp"
#include "ui/panel.hpp"
#include "ui/repainter.hpp"
#include "ui/viewport.hpp"

#include <algorithm>

namespace studio {
namespace {

std::string title_for(const Document& document) {
    const std::filesystem::path scene = std::filesystem::u8path(document.setup().scene);
    const std::filesystem::path& file = document.path().empty() ? scene : document.path();
    return (file.is_absolute() ? file.filename() : file).u8string() +
           (document.has_unsaved_changes() ? " (unsaved)" : "") + " - fog_spheres studio";
}

class Application {
  public:
    Application(Document document, const ViewSettings& view, glm::ivec2 size)
        : window_(size), workspace_{Session(std::move(document)), view} {
        if (example::is_software_gl()) {
            workspace_.draft_while_moving = true;
            workspace_.animate = false;
            workspace_.view.msaa = false;
        }
    }

    void run() {
        // Dear ImGui takes a few frames to lay out and focus what an event has changed.
        constexpr int frames_to_settle = 4;
        int quiet_frames = 0;
        while (!session_.has_quit()) {
            if (quiet_frames < frames_to_settle) {
                glfwPollEvents();
            } else {
                glfwWaitEventsTimeout(0.25);
            }
            const bool busy = frame();
            quiet_frames = busy ? 0 : std::min(quiet_frames + 1, frames_to_settle);
        }
    }

  private:
    /// Returns whether anything happened.
    bool frame() {
        const std::vector<Event> events = input_.begin_frame();
        if (!events.empty() || ImGui::IsAnyMouseDown()) repainter_.note_input(glfwGetTime());
        bool repainted = false;
        gui_.draw([&] {
            advance(ImGui::GetIO().DeltaTime);
            enter_pressed_ = false;
            for (const Event& event : events)
                std::visit([this](const auto& each) { handle(each); }, event);

            draw_controls();
            repainted = draw_picture();
        });
        if (!viewport_.is_dragging() && !ImGui::IsAnyItemActive()) session_.document().end_edit();
        window_.set_title(title_for(session_.document()));
        glfwSwapBuffers(window_.handle());
        return repainted || !events.empty();
    }

    void advance(float seconds) {
        const float step = std::min(seconds, 0.2f); // no leap after a pause
        if (workspace_.animate) workspace_.view.time += step;
        viewport_.fly(step);
    }

    void draw_controls() {
        const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
        workspace_.pointing = viewport_.pointing();
        const float top = draw_menu_bar(workspace_);
        const glm::vec2 panel(std::floor(25.0f * ImGui::GetFontSize()), display.y - top);
        draw_panel(workspace_, picture_, {{0.0f, top}, panel});
        dialogs_.draw(session_, enter_pressed_);

        viewport_.area = {{panel.x, top}, glm::max(glm::vec2(display.x - panel.x, panel.y), 1.0f)};
        viewport_.draw_markers();
        draw_captions(workspace_.view.show, viewport_.area);
        if (session_.question() == Question::none) draw_message(session_.message, viewport_.area);
    }

    /// Returns whether it is a new one. Waiting keystrokes and open dialogs come first.
    bool draw_picture() {
        const glm::vec2 pixels_per_unit = to_glm(ImGui::GetIO().DisplayFramebufferScale);
        const glm::ivec2 size = glm::max(viewport_.area.size * pixels_per_unit, 1.0f);
        const bool may_repaint = !input_.has_backlog() && session_.question() == Question::none;
        const bool repainted =
            may_repaint && repainter_.update(workspace_, picture_, size, glfwGetTime());
        picture_.show({viewport_.area.corner.x * pixels_per_unit.x, 0}, size);
        return repainted;
    }

    [[nodiscard]] bool is_typing() const {
        return session_.question() != Question::none || ImGui::GetIO().WantTextInput;
    }

    void handle(const KeyEvent& event) {
        if (event.action == GLFW_RELEASE) return viewport_.on_key_up(event.key);
        const bool fresh = event.action == GLFW_PRESS;
        enter_pressed_ = fresh && (event.key == GLFW_KEY_ENTER || event.key == GLFW_KEY_KP_ENTER);
        if (event.key == GLFW_KEY_ESCAPE) {
            if (!is_typing()) session_.selected.reset();
            session_.message = {};
            session_.cancel();
        } else if (!is_typing()) {
            if (fresh) session_.message = {};
            if ((event.modifiers & GLFW_MOD_CONTROL) == 0) viewport_.on_key_down(event.key);
            workspace_.pointing = viewport_.pointing();
            if (fresh) run_shortcut(workspace_, event);
        }
    }

    void handle(const ButtonEvent& event) {
        if (!event.pressed) return viewport_.on_release();
        if (session_.question() == Question::none) session_.message = {};
        if (!ImGui::GetIO().WantCaptureMouse) viewport_.on_press(event.button);
    }

    void handle(const WheelEvent& event) {
        if (!ImGui::GetIO().WantCaptureMouse) viewport_.on_wheel(event.steps);
    }

    void handle(const PointerEvent& event) { viewport_.on_pointer(event.position); }
    void handle(const DropEvent& event) { session_.open(event.path); }
    void handle(const CloseEvent& /*event*/) { session_.quit(); }
    void handle(const TextEvent& /*event*/) {}

    Window window_;
    Gui gui_{window_.text_scale()};
    Input input_{window_};
    Picture picture_{glfwGetProcAddress};
    Workspace workspace_;
    Session& session_ = workspace_.session;
    Viewport viewport_{workspace_};
    Dialogs dialogs_;
    Repainter repainter_;
    bool enter_pressed_ = false;
};

} // namespace

void run_in_window(Document document, const ViewSettings& view, glm::ivec2 size) {
    Application(std::move(document), view, size).run();
}

} // namespace studio
