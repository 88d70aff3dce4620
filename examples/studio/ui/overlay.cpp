#include "ui/overlay.hpp"

#include <fog_spheres.hpp>
#include <glm/gtc/color_space.hpp>

namespace studio {
namespace {

constexpr ImU32 backing_color = IM_COL32(10, 13, 20, 215);
constexpr float margin = 12.0f;
constexpr float padding = 6.0f;

ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

void draw_backing(glm::vec2 corner, glm::vec2 size) {
    canvas().AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                           backing_color, 4.0f);
}

/// `pivot` is the point of the text, from (0, 0) to (1, 1), that goes at `anchor`.
void draw_label(const char* text, glm::vec2 anchor, glm::vec2 pivot, ImU32 color = IM_COL32_WHITE,
                float wrap_width = 0.0f) {
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(text, nullptr, false, wrap_width));
    const glm::vec2 corner = glm::floor(anchor - pivot * size);
    draw_backing(corner, size);
    canvas().AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(corner), color, text, nullptr,
                     wrap_width);
}

void draw_split(const Rectangle& picture) {
    const glm::vec2 top = picture.corner + glm::vec2(std::floor(picture.size.x / 2.0f), 0.0f);
    canvas().AddLine(to_imgui(top), {top.x, top.y + picture.size.y}, IM_COL32(255, 255, 255, 150));
    draw_label("without", top + glm::vec2(-margin, margin), {1.0f, 0.0f});
    draw_label("with fog", top + glm::vec2(margin, margin), {0.0f, 0.0f});
}

void draw_legend(const Rectangle& picture) {
    constexpr std::array<unsigned, 9> counts = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    const float line = ImGui::GetFontSize();
    const glm::vec2 swatch(2.2f * line, line);
    const glm::vec2 corner = picture.corner + margin;
    draw_backing(corner, {swatch.x * counts.size(), 3.4f * line});
    canvas().AddText(to_imgui(corner), IM_COL32_WHITE, "Glows evaluated per pixel");

    glm::vec2 at = corner + glm::vec2(0.0f, 1.3f * line);
    for (const unsigned count : counts) {
        const glm::vec3 srgb =
            glm::convertLinearToSRGB(glm::vec3(fog_spheres::heatmap_color(count)));
        canvas().AddRectFilled(to_imgui(at), to_imgui(at + swatch),
                               ImColor(srgb.r, srgb.g, srgb.b));
        canvas().AddText({at.x + 2.0f, at.y + 1.1f * line}, IM_COL32_WHITE,
                         std::to_string(count).c_str());
        at.x += swatch.x;
    }
}

} // namespace

void draw_captions(Show show, const Rectangle& picture) {
    if (show == Show::split) draw_split(picture);
    if (show == Show::heatmap) draw_legend(picture);
}

void draw_message(const Message& message, const Rectangle& picture) {
    if (message.text.empty()) return;
    draw_label(message.text.c_str(), picture.corner + glm::vec2(margin, picture.size.y - margin),
               {0.0f, 1.0f}, message.is_error ? error_color : IM_COL32_WHITE,
               picture.size.x - 2 * margin);
}

} // namespace studio
