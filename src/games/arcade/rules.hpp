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

}  // namespace gridcade::arcade
