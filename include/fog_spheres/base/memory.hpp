// Grows vectors without throwing.
#pragma once

#include "errors.hpp"

#include <new>
#include <vector>

namespace fog_spheres::detail {

template <class Value>
FOG_SPHERES_COLD Result grow_vector(std::vector<Value>& values, std::size_t count) {
    // A quarter more, so that a slowly growing need seldom allocates.
    const std::size_t roomy = count + count / 4;
    // A vector can report failure only by an exception, which the host may have switched off. So
    // the block is first asked for in the way that returns null.
    void* trial = ::operator new(roomy * sizeof(Value), std::nothrow);
    if (trial == nullptr)
        return failure(Code::out_of_memory, {"Could not allocate ", roomy * sizeof(Value),
                                             " bytes of CPU memory. Free some, or upload less."});
    ::operator delete(trial);
    values.reserve(roomy);
    return {};
}

/// Makes room for `count` values, and keeps those that are there.
template <class Value>
Result make_room(std::vector<Value>& values, std::size_t count) {
    return count <= values.capacity() ? Result{} : grow_vector(values, count);
}

} // namespace fog_spheres::detail
