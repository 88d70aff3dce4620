#include "ui/field_controls.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/component_wise.hpp>

namespace studio {
namespace {

constexpr ImGuiSliderFlags exact = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;

/// The picker works in sRGB, as the eye and paint programs do. A colour over `white` keeps its
/// scale.
bool pick_color(const char* label, float* linear, float white) {
    const float scale = std::max(glm::compMax(glm::make_vec3(linear)), white);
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

bool pick_direction(const char* label, float* direction) {
    glm::vec2 angles = yaw_and_pitch_of(glm::make_vec3(direction));
    if (!ImGui::DragFloat2(label, &angles.x, 0.25f, 0.0f, 0.0f, "%.1f deg", exact)) return false;
    // Short of the poles, where the yaw would be lost.
    const glm::vec3 picked = direction_of({angles.x, std::clamp(angles.y, -89.99f, 89.99f)});
    std::copy_n(&picked.x, 3, direction);
    return true;
}

/// A pixel of dragging changes the value by one per cent of itself, or of `least` if that is more.
bool drag_magnitude(const char* label, float* value, float lowest, float highest, float least,
                    const char* format = "%.4g") {
    const float speed = std::max(std::abs(*value), least) / 100.0f;
    return ImGui::DragFloat(label, value, speed, lowest, highest, format, exact);
}

} // namespace

bool draw_range_control(Light& light) {
    float range = reach_of(light);
    const char* format = light.range > 0.0f ? "%.4g" : "%.4g (derived)";
    if (!drag_magnitude("range", &range, 0.0f, largest_value, smallest_size, format)) return false;
    light.range = range;
    return true;
}

bool draw_control(const char* label, Kind kind, float* values, float lowest, float highest,
                  const Scales& scales) {
    const float step = scales.distance / 750.0f;
    switch (kind) {
    case Kind::position:
    case Kind::size:
    case Kind::velocity:
        return ImGui::DragFloat3(label, values, step, lowest, highest, "%.2f", exact);
    case Kind::rotation:
        return ImGui::DragFloat3(label, values, 0.25f, lowest, highest, "%.1f", exact);
    case Kind::direction: return pick_direction(label, values);
    case Kind::color: return pick_color(label, values, 1.0f);
    case Kind::radiance: return pick_color(label, values, 1.0f / scales.exposure);
    case Kind::magnitude:
    case Kind::range:
        return drag_magnitude(label, values, lowest, highest, *values > 1e-9f ? 0.0f : 0.1f);
    case Kind::per_unit:
        return drag_magnitude(label, values, lowest, highest, 0.1f / scales.distance);
    case Kind::height: return ImGui::DragFloat(label, values, step, lowest, highest, "%.2f", exact);
    case Kind::bounded: return ImGui::SliderFloat(label, values, lowest, highest, "%.2f", exact);
    case Kind::cone_angle: return pick_cone_angle(label, values);
    }
    return false;
}

} // namespace studio
