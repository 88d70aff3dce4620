// Counts the program's uses of `operator new`.
#pragma once

namespace fog_test {

/// The blocks that this thread has ever allocated.
long allocations_made();

/// The blocks that all threads have allocated and not yet freed.
long allocations_alive();

} // namespace fog_test
