#include "games/arcade/player.hpp"

#include "games/arcade/ghosts.hpp"

namespace gridcade::arcade {
namespace {

void eat(State& state) {
  const Cell cell = state.player.motion.cell;
  if (!state.food.has(cell)) return;
  state.food.remove(cell);
  --state.food_left;

  const Board& board = state.board();
  const bool is_pellet = board.map().tiles[cell] == Tile::pellet;
  const auto points = static_cast<std::int16_t>(is_pellet ? pellet_points : state.points_for_a_dot);
  state.score += points;
  state.events.add_if_room({.what = is_pellet ? Happening::pellet_eaten : Happening::dot_eaten,
                            .points = points,
                            .where = position_of({cell}, board.size())});
  if (is_pellet) frighten_ghosts(state);
}

/// At a centre: takes the kept turn if it is open, and stops at a wall.
void choose_exit(Player& player, Directions exits) {
  if (player.wanted && exits.has(*player.wanted)) {
    player.motion.heading = *player.wanted;
    player.wanted.reset();
    player.moving = true;
  } else if (!exits.has(player.motion.heading)) {
    player.moving = false;
  }
}

bool is_cutting_corner(const State& state, Cell ahead) {
  const Player& player = state.player;
  return state.is_classic() && player.wanted && player.motion.progress >= units_per_cell - corner_cut_units &&
         state.board().corridors().exits(ahead).has(*player.wanted);
}

int player_speed(const State& state, GridSize size) {
  const Cell ahead = cell_ahead(state.player.motion, size);
  const int speed =
      base_speed(state.level) * (state.food.has(ahead) ? eating_speed_percent : running_speed_percent) / 100;
  return is_cutting_corner(state, ahead) ? 2 * speed : speed;
}

}  // namespace

void steer_player(State& state, Direction way) {
  Motion& motion = state.player.motion;
  const Paths& corridors = state.board().corridors();
  state.player.wanted = way;
  if (motion.progress == 0) return;  // `move_player` decides on a centre

  if (way == motion.heading) {
    state.player.wanted.reset();
  } else if (way == opposite(motion.heading)) {
    motion = reversed(motion, corridors.size());
    state.player.wanted.reset();
  } else if (motion.progress <= late_turn_units && corridors.exits(motion.cell).has(way)) {
    motion.progress = 0;
    eat(state);  // after reversing just short of this centre, its dot is still there
  }
}

void move_player(State& state) {
  Player& player = state.player;
  const Paths& corridors = state.board().corridors();
  if (player.motion.progress == 0) choose_exit(player, corridors.exits(player.motion.cell));
  if (!player.moving) return;

  slide(player.motion, player_speed(state, corridors.size()), corridors.size(), [&] {
    eat(state);
    choose_exit(player, corridors.exits(player.motion.cell));
    return player.moving;
  });
}

}  // namespace gridcade::arcade
