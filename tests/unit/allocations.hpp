// Counts heap allocations, to show that a tick of play makes none.
#pragma once

#include <cstddef>

namespace gridcade::test {

std::size_t allocations_so_far();

}  // namespace gridcade::test
