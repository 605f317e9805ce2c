// A maze in words, for a player who cannot see it.
#pragma once

#include <string>

#include "games/maze/state.hpp"

namespace gridcade::view {

/// Where the player is, which ways are open, the way to the nearest goal, and the ghosts that are near.
std::string speech_on(const maze::State& state);

}  // namespace gridcade::view
