// The fewest steps that win a maze, ghosts aside.
#pragma once

#include <cstddef>

#include "games/maze/maze.hpp"

namespace gridcade::maze {

/// The work for an exact answer doubles with each key.
inline constexpr std::size_t most_keys_for_exact_par = 16;

struct Par {
  int steps = 0;
  /// Otherwise it is the length of a good route, which a player may beat.
  bool exact = true;
  /// The keys, in the order of that route.
  std::vector<Cell> keys = {};
};

/// Every key, and some target, must be reachable.
Par par_of(const Maze& maze);

/// The steps to a win from part of the way, going for the nearest key first.
Par greedy_route(const Maze& maze, Cell from, CellSet keys_left);

/// Each cell of the route, from the start.
std::vector<Cell> cells_of(const Par& par, const Maze& maze);

}  // namespace gridcade::maze
