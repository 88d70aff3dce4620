// Counts the program's uses of `operator new`.
#pragma once

#include <cstddef>

namespace fog_test {

/// The blocks that this thread has ever allocated.
long allocations_made();

/// The blocks that all threads have allocated and not yet freed.
long allocations_alive();

/// Makes larger allocations of this thread fail. SIZE_MAX allows all again.
void refuse_blocks_over(std::size_t bytes);

} // namespace fog_test
