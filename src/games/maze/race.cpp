#include "games/maze/race.hpp"

#include "games/maze/par.hpp"

namespace gridcade::maze {

std::int64_t steps_to_go(const State& state) { return greedy_route(*state.maze, state.player.cell, state.keys).steps; }

std::int64_t lead_over(const State& own, const State& rival) { return steps_to_go(rival) - steps_to_go(own); }

std::int64_t final_lead(const State& own, const State& rival) {
  const bool has_won = own.status == Status::won;
  const bool has_rival_won = rival.status == Status::won;
  // One who is caught on the target has no steps to go, and is behind all the same.
  if (has_won && !has_rival_won) return std::max<std::int64_t>(lead_over(own, rival), 1);
  if (has_rival_won && !has_won) return std::min<std::int64_t>(lead_over(own, rival), -1);
  if (!has_won) return lead_over(own, rival);
  const Tick sooner = rival.tick - own.tick;
  return (sooner + (sooner > 0 ? 1 : -1) * (player_step_ticks - 1)) / player_step_ticks;
}

}  // namespace gridcade::maze
