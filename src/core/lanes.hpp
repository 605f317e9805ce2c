// Where the corridors of a generated map run.
#pragma once

#include <vector>

#include "core/random.hpp"

namespace gridcade {

/// Adds lanes after the last one, up to one at `end`, which must be at least two on. The wall between two lanes is
/// one cell thick, but for one of two cells where the distance is odd.
inline void extend_lanes(std::vector<int>& lanes, int end, Random& random) {
  const int distance = end - lanes.back();
  const int thick = distance % 2 == 0 ? -1 : random.below(distance / 2);
  for (int index = 0; index < distance / 2; ++index) lanes.push_back(lanes.back() + (index == thick ? 3 : 2));
}

}  // namespace gridcade
