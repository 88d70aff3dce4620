#include "support/allocations.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

thread_local long made = 0;
thread_local std::size_t largest_block = SIZE_MAX;
std::atomic<long> alive{0};

} // namespace

long fog_test::allocations_made() { return made; }
long fog_test::allocations_alive() { return alive; }
void fog_test::refuse_blocks_over(std::size_t bytes) { largest_block = bytes; }

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    if (bytes > largest_block) return nullptr;
    ++made;
    ++alive;
    return std::malloc(bytes == 0 ? 1 : bytes);
}

void* operator new(std::size_t bytes) {
    if (void* block = operator new(bytes, std::nothrow)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    if (block != nullptr) --alive;
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
