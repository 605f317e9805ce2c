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

}  // namespace gridcade::maze
