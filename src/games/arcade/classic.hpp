// What the classic rules add: phases, four personalities, a leader that speeds up, slow tunnels, and fruit.
#pragma once

#include "games/arcade/state.hpp"

namespace gridcade::arcade {

enum class Personality : std::uint8_t { direct, ambusher, flanker, shy };
constexpr Personality personality_of(std::size_t ghost) { return static_cast<Personality>(ghost % 4); }

/// Whether a ghost is heading for its corner rather than for the player.
bool is_scattering(const State& state, std::size_t ghost);
/// The cell that a hunting ghost steers toward. It may lie in a wall or off the board.
Cell target_of(const State& state, std::size_t ghost);
/// Of a cell's `exits`, the one that leads nearest to the target in a straight line.
Direction way_to_target(const State& state, std::size_t ghost, Cell cell, Directions exits);
int classic_speed_percent(const State& state, std::size_t ghost);

/// Each ghost that is out hunting turns back at its next centre.
void turn_ghosts_back(State& state);
/// One tick of the clock of phases, which stands still while ghosts are frightened.
void run_phases(State& state);
/// One tick for the fruit, which appears on the start, and for the extra life.
void give_bonuses(State& state);

}  // namespace gridcade::arcade
