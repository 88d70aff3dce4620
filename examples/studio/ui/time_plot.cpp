#include "ui/time_plot.hpp"

#include "ui/gui.hpp"

#include <algorithm>
#include <numeric>

namespace studio {
namespace {

/// The fog's passes are warm, and the scene's cool.
constexpr std::array<ImU32, pass_names.size()> pass_colors = {
    IM_COL32(130, 115, 200, 255), IM_COL32(95, 150, 215, 255),
    IM_COL32(235, 110, 70, 255),  accent_color,
    IM_COL32(110, 200, 190, 255), IM_COL32(150, 155, 170, 255)};

float total(const FrameTimes& times) { return std::accumulate(times.begin(), times.end(), 0.0f); }

void draw_bars(const std::deque<FrameTimes>& history) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, 4.0f * ImGui::GetFontSize());
    ImGui::Dummy(to_imgui(size));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                         ImGui::GetColorU32(ImGuiCol_FrameBg));

    float longest = 1e-6f;
    for (const FrameTimes& times : history) longest = std::max(longest, total(times));
    const float bar_width = size.x / static_cast<float>(std::max<std::size_t>(history.size(), 24));
    glm::vec2 foot(corner.x, corner.y + size.y);
    for (const FrameTimes& times : history) {
        float level = foot.y;
        for (std::size_t pass = 0; pass < times.size(); ++pass) {
            const float top = level - size.y * times.at(pass) / longest;
            canvas.AddRectFilled({foot.x, top}, {foot.x + bar_width, level}, pass_colors.at(pass));
            level = top;
        }
        foot.x += bar_width;
    }
}

void draw_key(const FrameTimes& times) {
    const float second_column = ImGui::GetWindowWidth() / 2.0f;
    for (std::size_t pass = 0; pass < times.size(); ++pass) {
        if (pass % 2 == 1) ImGui::SameLine(second_column);
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(pass_colors.at(pass)), "%-12s %7.*f",
                           pass_names.at(pass), times.at(pass) < 10.0f ? 3 : 0,
                           static_cast<double>(times.at(pass)));
    }
}

} // namespace

void draw_time_plot(const std::deque<FrameTimes>& history) {
    draw_bars(history);
    if (!history.empty()) draw_key(history.back());
}

} // namespace studio
