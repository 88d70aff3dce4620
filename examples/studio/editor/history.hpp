// Undo and redo, by whole copies of the set-up.
#pragma once

#include "setup/setup.hpp"

#include <cstdint>
#include <deque>

namespace studio {

/// A set-up, and a number that no other state of it has had.
struct Revision {
    Setup setup;
    std::uint64_t number = 0;
};

class History {
  public:
    /// Remembers the state before a change, and forgets what could be redone.
    void record(const Revision& before);

    /// Each exchanges `current` for its neighbour, if it has one, and leaves the camera alone.
    void undo(Revision& current) { step(current, past_, future_); }
    void redo(Revision& current) { step(current, future_, past_); }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

  private:
    static void step(Revision& current, std::deque<Revision>& from, std::deque<Revision>& to);

    std::deque<Revision> past_;
    std::deque<Revision> future_;
};

} // namespace studio
