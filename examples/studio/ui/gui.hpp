// Dear ImGui's context and renderer, in the studio's style.
#pragma once

#include <glm/glm.hpp>
#include <imgui.h>

#include <functional>
#include <string>

namespace studio {

/// In window coordinates, from the top left.
struct Rectangle {
    glm::vec2 corner;
    glm::vec2 size;

    [[nodiscard]] bool contains(glm::vec2 point) const {
        return glm::all(glm::greaterThanEqual(point, corner)) &&
               glm::all(glm::lessThan(point, corner + size));
    }
};

inline ImVec2 to_imgui(glm::vec2 point) { return {point.x, point.y}; }
inline glm::vec2 to_glm(ImVec2 point) { return {point.x, point.y}; }

inline constexpr ImU32 accent_color = IM_COL32(255, 190, 100, 255);
inline constexpr ImU32 error_color = IM_COL32(255, 130, 115, 255);

/// Needs a current GL context for as long as it lives.
class Gui {
  public:
    explicit Gui(float text_scale = 1.0f);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Runs one ImGui frame, and draws it over the bound framebuffer.
    void draw(const std::function<void()>& contents);
};

/// A row of a list box. `text` may hold anything, even Dear ImGui's "##". Returns whether it was
/// clicked.
bool list_row(std::ptrdiff_t index, const std::string& text, bool selected);

/// Explains the last control while the pointer is over it.
void tooltip(const char* text);

} // namespace studio
