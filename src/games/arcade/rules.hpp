// The arcade game as a whole: contact, lives and levels, and the order of things within a tick.
#pragma once

#include <memory>

#include "core/command.hpp"
#include "games/arcade/state.hpp"

namespace gridcade::arcade {

/// An endless game needs no course.
State new_game(std::shared_ptr<const Course> course, Seed seed, int level, Terms terms = {});

/// One tick. A game that is over stays as it is.
[[nodiscard]] State step(State state, Commands commands);

inline bool awaits_command(const State& state) { return !state.begun; }

// The parts of a tick, from which Rush and Versus make their own.

void enter(State& state, Status status, Happening what);
void begin_play(State& state);
/// The first direction starts the game.
void take_commands(State& state, Commands commands);
/// The pauses between stretches of play end by themselves.
void end_interlude(State& state);
/// Everyone moves, and then contacts are resolved.
void play_tick(State& state);
void resolve_contacts(State& state);

}  // namespace gridcade::arcade
