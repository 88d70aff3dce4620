// The checks that every kind of upload makes.
#pragma once

#include "../base/errors.hpp"
#include "../base/memory.hpp"

#include <cstddef>

namespace fog_spheres::detail {

inline bool is_negative(const Vec3& color) {
    return color.x < 0.0f || color.y < 0.0f || color.z < 0.0f;
}

/// Names the first bad item, and counts the rest. `fault_of` says what is wrong with one, or null.
template <class Item, class Fault>
Result report_faults(const Item* items, std::size_t count, Fault fault_of, Code code,
                     const char* noun) {
    std::size_t first = 0;
    std::size_t faults = 0;
    for (std::size_t i = 0; i < count; ++i)
        if (fault_of(items[i]) != nullptr && faults++ == 0) first = i;
    if (faults == 0) return {};
    return failure(code, {noun, " ", first, " ", fault_of(items[first]),
                          ", and was skipped (bad ones in all: ", faults,
                          "). The rest will draw; correct it and upload again."});
}

inline Result check_count(bool has_data, std::size_t count, std::size_t limit, const char* plural) {
    if (count > limit)
        return failure(Code::limit_exceeded, {count, " ", plural, " is over the limit of ", limit,
                                              ". Pass fewer; the previous set is kept."});
    if (!has_data && count > 0)
        return failure(Code::invalid_argument, {"The pointer to the ", plural,
                                                " is null. To clear them, pass a count of 0."});
    return {};
}

} // namespace fog_spheres::detail
