#include "allocations.hpp"

// The sanitizers call a function of this name, if there is one, on every allocation.
// NOLINTBEGIN(bugprone-reserved-identifier, cppcoreguidelines-avoid-non-const-global-variables)
namespace {
std::size_t count = 0;
}

extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) { ++count; }
// NOLINTEND(bugprone-reserved-identifier, cppcoreguidelines-avoid-non-const-global-variables)

std::size_t gridcade::test::allocations_so_far() { return count; }
