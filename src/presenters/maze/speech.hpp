// A maze in words, for a player who cannot see it.
#pragma once

#include <string>

#include "games/maze/state.hpp"

namespace gridcade::maze {

/// Where the player is, which ways are open, the way to the nearest goal, and the ghosts that are near.
std::string speech_on(const State& state);

}  // namespace gridcade::maze
