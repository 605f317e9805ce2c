// A quick proof that a map cannot be won, with any seed, mode and speed.
#pragma once

#include "games/maze/maze.hpp"

namespace gridcade::maze {

/// Where a ghost starts that is enough to stop every attempt. Nothing if there is none, or none is found within some
/// milliseconds. Every key, and some target, must be reachable.
std::optional<Cell> unbeatable_ghost(const Maze& maze);

}  // namespace gridcade::maze
