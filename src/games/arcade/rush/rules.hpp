// Rush: three minutes for the highest score, on halves that rebuild, with a train of ghosts behind the player.
#pragma once

#include "games/arcade/rules.hpp"
#include "games/arcade/rush/state.hpp"

namespace gridcade::arcade {

Rush new_rush(Seed seed, bool is_immortal = false);

[[nodiscard]] Rush step(Rush state, Commands commands);

}  // namespace gridcade::arcade
