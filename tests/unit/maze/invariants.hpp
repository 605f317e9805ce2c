// What must hold on every tick of every attempt.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "games/maze/state.hpp"

namespace gridcade::maze {

inline bool stepped_lawfully(const Map& map, Cell from, Cell to) {
  return map.size.contains(to) && map.open.has(to) && std::abs(from.row - to.row) + std::abs(from.col - to.col) <= 1;
}

/// The first property that a tick breaks, if any.
inline const char* fault_of(const State& before, const State& after) {
  const Map& map = after.maze->map();
  const Cell player = after.player.cell;
  if (!stepped_lawfully(map, before.player.cell, player)) return "the player jumped or entered a wall";
  const bool stepped = player != before.player.cell;
  if (after.player.steps != before.player.steps + (stepped ? 1 : 0)) return "the steps do not add up";
  if (stepped && before.player.steps > 0 && before.tick - before.player.stepped_on < 10) return "the player hurried";
  bool met = false;
  for (std::size_t id = 0; id < after.ghosts.size(); ++id) {
    if (!stepped_lawfully(map, before.ghosts[id].cell, after.ghosts[id].cell))
      return "a ghost jumped or entered a wall";
    met = met || player == before.ghosts[id].cell || player == after.ghosts[id].cell;
  }
  const bool caught = met && !after.is_immortal;
  if (caught != (after.status == Status::lost)) return "a meeting was missed or made up";
  const auto keys = std::ranges::count_if(map.keys, [&](Cell key) { return after.keys.has(key); });
  if (keys != after.keys_left || (!caught && after.keys.has(player))) return "the keys do not add up";
  const bool arrived = !caught && keys == 0 && std::ranges::count(map.targets, player) > 0;
  return arrived == (after.status == Status::won) ? nullptr : "a win was missed or made up";
}

}  // namespace gridcade::maze
