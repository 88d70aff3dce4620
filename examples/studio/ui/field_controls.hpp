// A control for each field of a record.
#pragma once

#include "setup/fields.hpp"
#include "ui/gui.hpp"

#include <algorithm>

namespace studio {

/// Returns whether the values changed. `step` is how far a pixel of dragging moves a position.
bool draw_control(const char* label, Kind kind, float* values, float lowest, float highest,
                  float step);

/// The record as the user has just changed it, or nothing.
template <class Record>
std::optional<Record> draw_controls(Record record, float step) {
    bool changed = false;
    for (const Field<Record>& field : fields<Record>()) {
        if (!applies_to(record, field)) continue;
        std::string label = field.name;
        std::replace(label.begin(), label.end(), '_', ' ');
        changed |= draw_control(label.c_str(), field.kind, field.values(record), field.lowest,
                                field.highest, step);
        tooltip(field.help);
    }
    if constexpr (std::is_same_v<Record, Light>) {
        record.inner_cone_angle = std::min(record.inner_cone_angle, record.outer_cone_angle);
    }
    // Whatever is typed, the set-up must stay one that can be saved and opened again.
    return changed && !find_fault(record) ? std::optional(record) : std::nullopt;
}

} // namespace studio
