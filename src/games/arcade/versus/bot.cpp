#include "games/arcade/versus/bot.hpp"

namespace gridcade::arcade {

std::optional<Direction> hunting_turn(const State& state) {
  const Board& board = state.board();
  const Ghost& ghost = state.ghosts.front();
  const bool has_turn = state.steering && state.steering->wanted;
  if (state.status != Status::playing || ghost.errand == Errand::returning || has_turn ||
      !is_past_halfway(ghost.motion))
    return std::nullopt;
  const Cell next = cell_ahead(ghost.motion, board.size());
  const Directions exits = board.corridors().exits(next).onward(ghost.motion.heading);
  if (exits.size() < 2 || !board.is_outside(next)) return std::nullopt;

  const Cell pacman = cell_ahead(state.player.motion, board.size());
  const Cell goal = board.is_outside(pacman) ? pacman : state.player.motion.cell;
  const auto cost_of = [&](Direction way) {
    return board.distance_to(goal, board.corridors().next(next, way)) * (ghost.frightened ? -1 : 1);
  };
  Direction best = *exits;
  for (const Direction way : exits) {
    if (cost_of(way) < cost_of(best)) best = way;
  }
  return best;
}

}  // namespace gridcade::arcade
