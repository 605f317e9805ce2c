// New mazes, with loops in place of dead ends, so that every ghost can be dodged.
#pragma once

#include "core/random.hpp"
#include "games/maze/maze.hpp"

namespace gridcade::maze {

inline constexpr GridSize usual_size{13, 19};
inline constexpr GridSize least_size{5, 5};

/// Endless games are played on these, so a seed's maze is part of the rules' version.
Map generate_map(Seed seed, GridSize size = usual_size);

/// The mazes of an endless game grow with its depth, which counts from 1.
constexpr GridSize size_at_depth(int depth) {
  const int growth = std::min(depth - 1, 16);
  return {7 + growth / 2 * 2, 11 + (growth + 1) / 2 * 2};
}

}  // namespace gridcade::maze
