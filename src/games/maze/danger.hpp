// Where the ghosts may go next, in a maze by turns.
#pragma once

#include "games/maze/state.hpp"

namespace gridcade::maze {

/// Every cell that some ghost could step to in the next turn, whatever the player does and however the dice fall.
std::vector<Cell> cells_in_danger(const State& state);

}  // namespace gridcade::maze
