// Short ways to set up and play mazes in tests.
#pragma once

#include <doctest/doctest.h>

#include <string>

#include "formats/maze/map.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {

inline State game_on(std::string_view text, Mode mode = Mode::stand, Speed speed = Speed::normal,
                     std::uint32_t seed = 0) {
  Reading<Map> map = read_maze_map(text);
  REQUIRE(map.has_value());
  return new_game(std::make_shared<Maze>(std::move(map->value)), Seed{seed}, mode, speed);
}

inline void idle(State& state, Tick ticks) {
  for (; ticks > 0; --ticks) state = step(std::move(state), {});
}

/// Plays the command's tick, and on to `ticks` in all.
inline void give(State& state, Command command, Tick ticks = 1) {
  state = step(std::move(state), {&command, 1});
  idle(state, ticks - 1);
}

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
