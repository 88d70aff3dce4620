// One list after another.
#pragma once

#include <vector>

namespace example {

template <class Value>
std::vector<Value> joined(std::vector<Value> first, const std::vector<Value>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace example
