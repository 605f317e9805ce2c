// Boards that nobody would draw.
#pragma once

#include "core/random.hpp"
#include "formats/arcade/map.hpp"

namespace gridcade::arcade {

/// With dead ends, open rooms, tunnels both ways, stray doors and ghosts anywhere.
inline std::string wild_map(std::uint32_t seed) {
  Random random(Seed{seed}, Stream::effects);
  for (;;) {
    const int rows = 1 + random.below(9);
    const int cols = 2 + random.below(12);
    const int start = random.below(rows * cols);
    std::string map;
    for (int index = 0; index < rows * cols; ++index) {
      constexpr std::string_view symbols = "%%%%%%...........oo-GG";
      map += index == start ? 'P' : symbols[static_cast<std::size_t>(random.below(symbols.size()))];
      if (index % cols == cols - 1) map += '\n';
    }
    if (read_arcade_map(map)) return map;
  }
}

}  // namespace gridcade::arcade
