// The rules for the player: steering, moving and eating.
#pragma once

#include "games/arcade/state.hpp"

namespace gridcade::arcade {

/// A direction key. Reversing is immediate, a turn just missed is still taken, and any other is kept.
void steer_player(State& state, Direction way);

/// One tick of movement, eating whatever lies on a centre that it reaches.
void move_player(State& state);

}  // namespace gridcade::arcade
