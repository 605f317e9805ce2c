// A game known only by where everyone stood, as a position log tells it. It is shown with no rules run.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "games/maze/state.hpp"

namespace gridcade::maze {

struct Footage {
  /// For each tick from 0: the player's cell, and then each ghost's.
  std::vector<Cell> cells;
  /// For each key of the map: how many ticks it lies there, which is more than `last_tick` if it is never taken.
  std::vector<Tick> key_ticks;
  Tick last_tick = 0;
};

State start_footage(std::shared_ptr<const Maze> maze, std::shared_ptr<const Footage> footage);

/// Puts everyone where the footage has them on the state's tick.
void show_footage(State& state);

}  // namespace gridcade::maze
