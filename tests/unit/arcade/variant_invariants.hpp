// What must hold on every tick of Rush and of Versus. Each function names the first property that a tick breaks.
#pragma once

#include "arcade/invariants.hpp"
#include "games/arcade/rush/rules.hpp"
#include "games/arcade/versus/rules.hpp"

namespace gridcade::arcade {

/// The other half is walled off first, since it may become anything.
inline const char* fault_in_half(const Map& map, Side side) {
  Grid<Tile> tiles = map.tiles;
  const Paths whole = corridors_of(tiles);
  for (const Cell cell : rush_size) {
    if (is_on(other(side), cell)) tiles[cell] = Tile::wall;
  }
  const CellSet reachable = reachable_from(corridors_of(tiles), map.start);
  int dots = 0;
  int pellets = 0;
  for (const Cell cell : rush_size) {
    if (tiles[cell] == Tile::wall || tiles[cell] == Tile::door || std::ranges::count(map.ghosts, cell) > 0) continue;
    if (!reachable.has(cell)) return "a half is not connected";
    if (whole.exits(cell).size() < 2) return "a half has a dead end";
    dots += tiles[cell] == Tile::dot ? 1 : 0;
    pellets += tiles[cell] == Tile::pellet ? 1 : 0;
  }
  return dots >= 20 && pellets == 1 ? nullptr : "a half lacks its dots or its pellet";
}

inline const char* fault_in_train(const Rush& before, const Rush& after) {
  for (const Follower& follower : after.train.followers()) {
    const Motion motion = after.train.motion_of(follower);
    if (!is_on_open_ground(after, motion, false)) return "a follower is in a wall";
    for (const Follower& earlier : before.train.followers()) {
      if (earlier.joins_at != follower.joins_at || earlier.bed != follower.bed) continue;
      // No wall is thinner than a cell, so a shorter move cannot cross one.
      const Position move =
          offset(after, position_of(before.train.motion_of(earlier), rush_size), position_of(motion, rush_size));
      if (std::abs(move.x) + std::abs(move.y) >= units_per_cell) return "a follower jumped";
    }
  }
  return nullptr;
}

inline const char* fault_in_rush(const Rush& before, const Rush& after) {
  if (!is_on_open_ground(after, after.player.motion, false)) return "the player is in a wall";
  for (const Ghost& ghost : after.ghosts) {
    if (!is_on_open_ground(after, ghost.motion, !is_out(ghost))) return "a hunter is in a wall";
  }
  for (const Side side : both_sides) {
    const Half& half = after.halves[std::to_underlying(side)];
    if (half.fruit && !(after.board().is_outside(*half.fruit) && is_on(other(side), *half.fruit)))
      return "a fruit is out of place";
    const bool is_new = after.tick == 1 || half.times_built != before.halves[std::to_underlying(side)].times_built;
    if (const char* fault = is_new ? fault_in_half(after.board().map(), side) : nullptr) return fault;
  }
  if (after.score < before.score || after.lives != starting_lives) return "points or a life were lost";
  if ((after.status == Status::finished) != (after.clock == 10'800)) return "the game does not end with its clock";
  return fault_in_train(before, after);
}

inline const char* fault_in_versus(const Versus& before, const Versus& after) {
  if (!is_on_open_ground(after, after.player.motion, false)) return "PacMan is in a wall";
  const Ghost& was = before.ghosts.front();
  const Ghost& is = after.ghosts.front();
  if (!is_on_open_ground(after, is.motion, !is_out(is))) return "the steered ghost is in a wall";
  const bool turned_back = is_out(was) && is_out(is) && is.motion.heading == opposite(was.motion.heading);
  if (turned_back && after.board().corridors().exits(is.motion.cell).size() > 1) return "the steered ghost turned back";
  const std::size_t ghosts_player = before.round % 2 == 1 ? 1 : 0;
  if (after.scores().at(ghosts_player) != before.scores().at(ghosts_player)) return "the ghost's player scored";
  return after.status != Status::finished || after.round == after.rounds ? nullptr : "the game ended early";
}

}  // namespace gridcade::arcade
