// A Context whose GL calls are recorded.
#pragma once

#include "support/gl_spy.hpp"
#include "support/host.hpp"

namespace fog_test {

struct Watched {
    GlSpy spy;
    ScopedContext fog{GlSpy::load, {}};
};

} // namespace fog_test
