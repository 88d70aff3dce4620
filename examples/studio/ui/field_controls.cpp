#include "ui/field_controls.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/component_wise.hpp>

namespace studio {
namespace {

constexpr ImGuiSliderFlags exact = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;

/// The picker works in sRGB, as the eye and paint programs do. A colour over 1 keeps its scale.
bool pick_color(const char* label, float* linear) {
    const float scale = std::max(glm::compMax(glm::make_vec3(linear)), 1.0f);
    glm::vec3 srgb = glm::convertLinearToSRGB(glm::make_vec3(linear) / scale);
    if (!ImGui::ColorEdit3(label, &srgb.x)) return false;
    const glm::vec3 picked = glm::convertSRGBToLinear(glm::clamp(srgb, 0.0f, 1.0f)) * scale;
    std::copy_n(&picked.x, 3, linear);
    return true;
}

bool pick_cone_angle(const char* label, float* radians) {
    float degrees = glm::degrees(*radians);
    if (!ImGui::SliderFloat(label, &degrees, 0.0f, 90.0f, "%.1f deg", exact)) return false;
    *radians = std::min(glm::radians(degrees), glm::half_pi<float>());
    return true;
}

} // namespace

bool draw_control(const char* label, Kind kind, float* values, float lowest, float highest,
                  float step) {
    switch (kind) {
    case Kind::position:
        return ImGui::DragFloat3(label, values, step, lowest, highest, "%.2f", exact);
    case Kind::direction: return ImGui::DragFloat3(label, values, 0.01f, -1.0f, 1.0f, "%.2f");
    case Kind::color: return pick_color(label, values);
    case Kind::magnitude: { // one per cent a pixel
        const float speed = *values > 1e-9f ? *values / 100.0f : 0.001f;
        return ImGui::DragFloat(label, values, speed, lowest, highest, "%.4g", exact);
    }
    case Kind::bounded: return ImGui::SliderFloat(label, values, lowest, highest, "%.2f", exact);
    case Kind::cone_angle: return pick_cone_angle(label, values);
    }
    return false;
}

} // namespace studio
