// Writes findings down.
#pragma once

#include "../base/errors.hpp"
#include "types.hpp"

#include <algorithm>
#include <cstdio>

namespace fog_spheres::detail {

/// Two digits, with a decimal point in every locale.
inline std::string rounded(float value) {
    char digits[32];
    std::snprintf(digits, sizeof(digits), "%.2g", double{value});
    std::string text = digits;
    std::replace(text.begin(), text.end(), ',', '.');
    return text;
}

inline void report(Diagnosis& diagnosis, Finding finding, Pieces words) {
    diagnosis.findings |= static_cast<std::uint32_t>(finding);
    append(diagnosis.text, words);
    diagnosis.text += '\n';
}

} // namespace fog_spheres::detail
