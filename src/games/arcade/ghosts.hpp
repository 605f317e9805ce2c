// The rules for ghosts: leaving the house, roaming, chasing on sight, fleeing and going home.
#pragma once

#include <cstddef>

#include "games/arcade/state.hpp"

namespace gridcade::arcade {

/// Puts every ghost on its own cell.
void place_ghosts(State& state);

/// Starts the clocks that let ghosts out of the house.
void schedule_release(State& state);

/// A pellet: restarts the timer and the series of points.
void frighten_ghosts(State& state);

/// Leaves only the eyes, which hurry home.
void send_home(State& state, std::size_t id);

/// One tick for all ghosts, in id order.
void move_ghosts(State& state);

}  // namespace gridcade::arcade
