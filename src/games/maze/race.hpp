// Who is ahead in a race through a maze.
#pragma once

#include "games/maze/state.hpp"

namespace gridcade::maze {

/// By the nearest key each time, and past the ghosts.
std::int64_t steps_to_go(const State& state);
/// In steps that are still to go.
std::int64_t lead_over(const State& own, const State& rival);
/// Whoever reaches the target first wins, by as many steps as the other would take meanwhile.
std::int64_t final_lead(const State& own, const State& rival);

}  // namespace gridcade::maze
