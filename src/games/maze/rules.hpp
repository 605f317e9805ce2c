// The rules of Key Maze.
#pragma once

#include <memory>

#include "games/maze/state.hpp"

namespace gridcade::maze {

State new_game(std::shared_ptr<const Maze> maze, Seed seed, Mode mode, Speed speed);

/// One tick. An attempt that is over stays as it is.
[[nodiscard]] State step(State state, Commands commands);

/// The ways among which a ghost's dice choose its next step. None if it is walled in.
Directions ghost_choices(const Maze& maze, Kind kind, const Walker& ghost, Cell player);

bool is_player_met(const State& state);
/// On a target, with every key.
bool has_arrived(const State& state);
void end(State& state, Status status);

/// Whether a command on the next tick would be carried out at once.
inline bool is_player_ready(const State& state) { return state.clock >= state.ready_at; }

inline bool awaits_command(const State& state) {
  const bool between_turns = state.mode == Mode::turns && is_player_ready(state) && !state.kept && !state.goal;
  return state.status == Status::ready || between_turns;
}

}  // namespace gridcade::maze
