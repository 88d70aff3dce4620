// A control for each field of a record.
#pragma once

#include "scene/scene.hpp"
#include "setup/fields.hpp"
#include "ui/gui.hpp"

#include <algorithm>

namespace studio {

/// What the controls need to know in order to suit a scene of any size and brightness.
struct Scales {
    /// How far away the subject is.
    float distance;
    float exposure;
};

/// Returns whether the values changed.
bool draw_control(const char* label, Kind kind, float* values, float lowest, float highest,
                  const Scales& scales);

/// A range of 0 shows as what the library derives, and a drag starts from there.
bool draw_range_control(Light& light);

/// The record as the user has just changed it, or nothing.
template <class Record>
std::optional<Record> draw_controls(Record record, const Scales& scales) {
    bool changed = false;
    for (const Field<Record>& field : fields<Record>()) {
        if (!applies_to(record, field)) continue;
        std::string label = field.name;
        std::replace(label.begin(), label.end(), '_', ' ');
        if (field.kind != Kind::range) {
            changed |= draw_control(label.c_str(), field.kind, field.values(record), field.lowest,
                                    field.highest, scales);
        } else if constexpr (std::is_same_v<Record, Light>) {
            changed |= draw_range_control(record);
        }
        tooltip(field.help);
    }
    if constexpr (std::is_same_v<Record, Light>) {
        record.inner_cone_angle = std::min(record.inner_cone_angle, record.outer_cone_angle);
    }
    // Whatever is typed, the set-up must stay one that can be saved and opened again.
    return changed && !find_fault(record) ? std::optional(record) : std::nullopt;
}

} // namespace studio
