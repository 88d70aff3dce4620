// A list of a few values, which never allocates.
#pragma once

#include <array>
#include <cstddef>

namespace fog_spheres::detail {

template <class Value, std::size_t Capacity>
class ShortList {
  public:
    /// The list must not be full.
    void push_back(const Value& value) { values_[size_++] = value; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Value* begin() const { return values_.data(); }
    [[nodiscard]] const Value* end() const { return values_.data() + size_; }

  private:
    std::array<Value, Capacity> values_{};
    std::size_t size_ = 0;
};

} // namespace fog_spheres::detail
