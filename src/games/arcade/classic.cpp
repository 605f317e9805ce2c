#include "games/arcade/classic.hpp"

#include <algorithm>

namespace gridcade::arcade {
namespace {

int squared_gap(Cell a, Cell b) { return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col); }

Cell ahead_of_player(const State& state, int cells) {
  Cell cell = nearest_cell(state.player.motion, state.board().size());
  for (; cells > 0; --cells) cell = cell + state.player.motion.heading;
  return cell;
}

Cell home_corner(GridSize size, std::size_t ghost) {
  return {ghost % 4 < 2 ? -1 : size.rows, ghost % 2 == 0 ? size.cols : -1};
}

/// 0 until the dots begin to run out, and then 1 and 2. Only the first ghost feels it.
int urgency_of(const State& state, std::size_t ghost) {
  const auto is_down_to = [&](int part) { return ghost == 0 && state.food_left * part <= state.board().food_count(); };
  return (is_down_to(leader_hurries_at_part) ? 1 : 0) + (is_down_to(2 * leader_hurries_at_part) ? 1 : 0);
}

}  // namespace

bool is_scattering(const State& state, std::size_t ghost) {
  const auto phase = std::ranges::upper_bound(phase_ends, state.classic.phase_clock) - phase_ends.begin();
  return phase % 2 == 0 && urgency_of(state, ghost) == 0;
}

Cell target_of(const State& state, std::size_t ghost) {
  const GridSize size = state.board().size();
  const Cell player = ahead_of_player(state, 0);
  const Personality personality = personality_of(ghost);
  const bool is_put_off = personality == Personality::shy &&
                          squared_gap(nearest_cell(state.ghosts[ghost].motion, size), player) < shy_cells * shy_cells;
  if (is_scattering(state, ghost) || is_put_off) return home_corner(size, ghost);
  if (personality == Personality::ambusher) return ahead_of_player(state, ambush_cells);
  if (personality != Personality::flanker) return player;
  // As far past the player as the leader is short of it, so that the two close in from opposite sides.
  const Cell pivot = ahead_of_player(state, flank_cells);
  const Cell leader = nearest_cell(state.ghosts.front().motion, size);
  return {2 * pivot.row - leader.row, 2 * pivot.col - leader.col};
}

Direction way_to_target(const State& state, std::size_t ghost, Cell cell, Directions exits) {
  const Cell target = target_of(state, ghost);
  Direction best = *exits;
  for (const Direction way : exits) {
    if (squared_gap(cell + way, target) < squared_gap(cell + best, target)) best = way;
  }
  return best;
}

int classic_speed_percent(const State& state, std::size_t ghost) {
  const Board& board = state.board();
  if (board.is_tunnel(nearest_cell(state.ghosts[ghost].motion, board.size()))) return tunnel_speed_percent;
  if (state.ghosts[ghost].frightened) return frightened_speed_percent;
  return classic_ghost_speed_percent + leader_gain_percent * urgency_of(state, ghost);
}

void turn_ghosts_back(State& state) {
  for (Ghost& ghost : state.ghosts) ghost.turns_back = ghost.errand == Errand::hunting;
}

void run_phases(State& state) {
  if (state.tick < state.fright_ends) return;
  if (std::ranges::binary_search(phase_ends, ++state.classic.phase_clock)) turn_ghosts_back(state);
}

void give_bonuses(State& state) {
  const Board& board = state.board();
  Classic& classic = state.classic;
  const Position where = position_of({board.map().start}, board.size());
  const int eaten_percent = 100 - 100 * state.food_left / board.food_count();
  if (classic.fruit_served < fruit_at_percent.size() && eaten_percent >= fruit_at_percent[classic.fruit_served]) {
    ++classic.fruit_served;
    classic.fruit_ends = state.tick + fruit_ticks;
  } else if (state.tick < classic.fruit_ends && nearest_cell(state.player.motion, board.size()) == board.map().start) {
    classic.fruit_ends = 0;
    state.score += fruit_points(state.level);
    state.events.add_if_room({.what = Happening::fruit_eaten, .points = fruit_points(state.level), .where = where});
  }
  if (state.score >= extra_life_score && !std::exchange(classic.had_extra_life, true)) {
    ++state.lives;
    state.events.add_if_room({.what = Happening::life_won, .where = position_of(state.player.motion, board.size())});
  }
}

}  // namespace gridcade::arcade
