// The mazes of the exercises. Each is made from a seed, and is one in which the obvious way does not do.
#pragma once

#include "core/setup.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::exercises {

Setup one_step_maze(Seed seed);
Setup corridor_maze(Seed seed);
Setup empty_maze(Seed seed);
/// Going for the nearest key first takes at least so many steps too many.
inline constexpr int nearest_key_detour = 10;
Setup keys_maze(Seed seed);
Setup wanderer_maze(Seed seed);
Setup hunter_maze(Seed seed);

/// Of the solver's win. Nothing if it finds none.
std::optional<int> solvers_steps(const maze::State& start);

}  // namespace gridcade::exercises
