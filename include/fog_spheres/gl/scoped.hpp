// What all the guards of GL state share.
#pragma once

#include "driver.hpp"

namespace fog_spheres::detail {

/// The base of the guards, which are neither copied nor moved. A guard's constructor only asks GL
/// for the host's state, and changing it is a step of its own. A query that follows a command makes
/// a threaded driver finish that command first, so a call makes all its guards before it uses any.
class Scoped {
  public:
    explicit Scoped(const Driver& driver) : driver_(driver) {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

  protected:
    ~Scoped() = default;
    [[nodiscard]] const Driver& driver() const { return driver_; }
    [[nodiscard]] bool restores() const { return driver_.restores_state; }

  private:
    const Driver& driver_;
};

} // namespace fog_spheres::detail
