#include "editor/history.hpp"

#include <utility>

namespace studio {

void History::record(const Revision& before) {
    constexpr std::size_t memory_budget = std::size_t{256} << 20U;
    const std::size_t bytes_each = sizeof(Revision) + before.setup.spheres.size() * sizeof(Sphere) +
                                   before.setup.lights.size() * sizeof(Light) +
                                   before.setup.mists.size() * sizeof(Mist);
    future_.clear();
    past_.push_back(before);
    while (past_.size() * bytes_each > memory_budget) past_.pop_front();
}

void History::step(Revision& current, std::deque<Revision>& from, std::deque<Revision>& to) {
    if (from.empty()) return;
    from.back().setup.camera = current.setup.camera;
    to.push_back(std::exchange(current, std::move(from.back())));
    from.pop_back();
}

} // namespace studio
