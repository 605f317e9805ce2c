#include "games/maze/danger.hpp"

#include "core/sorting.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {

std::vector<Cell> cells_in_danger(const State& state) {
  const Tick period = ghost_step_ticks(state.speed);
  const Tick ghosts_move_at = std::max((state.clock + period - 1) / period, 1) * period;
  if (ghosts_move_at >= state.clock + player_step_ticks) return {};

  std::vector<Cell> players{state.player.cell};
  for (const Direction way : state.maze->paths().exits(state.player.cell)) players.push_back(state.player.cell + way);
  std::vector<Cell> cells;
  for (const Cell player : players) {
    for (std::size_t id = 0; id < state.ghosts.size(); ++id) {
      const Ghost& ghost = state.ghosts[id];
      // Stepping onto a ghost ends the attempt before it moves.
      if (ghost.cell == player && !state.is_immortal) continue;
      for (const Direction way : ghost_choices(*state.maze, kind_of(id), ghost, player))
        cells.push_back(ghost.cell + way);
    }
  }
  sort_by(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace gridcade::maze
