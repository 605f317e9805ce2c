// A game known only by where everyone stood, as a position log tells it. It is shown with no rules run.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "games/maze/state.hpp"

namespace gridcade::maze {

struct PositionLog {
  /// For each tick from 0: the player's cell, and then each ghost's.
  std::vector<Cell> cells;
  /// For each key of the map: how many ticks it lies there, which is more than `last_tick` if it is never taken.
  std::vector<Tick> key_ticks;
  Tick last_tick = 0;
};

State start_from_log(std::shared_ptr<const Maze> maze, std::shared_ptr<const PositionLog> log);

/// Puts everyone where the log has them on the state's tick.
void follow_log(State& state);

}  // namespace gridcade::maze
