// Mazes that nobody would draw.
#pragma once

#include "core/random.hpp"
#include "formats/maze/map.hpp"

namespace gridcade::maze {

/// A playable map with loops, dead ends and walled-in ghosts.
inline std::string wild_map(std::uint32_t seed, int keys) {
  Random random(Seed{seed}, Stream::effects);
  for (;;) {
    const int cols = 3 + random.below(8);
    const int cells = cols * (3 + keys / 4 + random.below(6));
    std::string symbols;
    for (int cell = 0; cell < cells; ++cell) symbols += "XXXXG..............."[random.below(20)];
    for (const char special : std::string(static_cast<std::size_t>(keys), 'K') + "TTS") {
      symbols[static_cast<std::size_t>(random.below(cells))] = special;
    }
    for (int end = cells; end > 0; end -= cols) symbols.insert(static_cast<std::size_t>(end), "\n");
    if (read_maze_map(symbols)) return symbols;
  }
}

}  // namespace gridcade::maze
