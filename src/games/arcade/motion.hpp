// How a figure slides from one cell's centre to the next, across the map's edges too.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/hash.hpp"
#include "games/arcade/tuning.hpp"

namespace gridcade::arcade {

/// In units, from the centre of the top-left cell. In a tunnel it runs half a cell past the edge cells.
struct Position {
  int x = 0;
  int y = 0;

  bool operator==(const Position&) const = default;
};

/// A figure is always on the line between two centres, so it cannot be inside a wall.
struct Motion {
  /// The centre that it is on, or has last left.
  Cell cell;
  Direction heading = Direction::left;
  /// Units past that centre; less than a cell.
  int progress = 0;

  bool operator==(const Motion&) const = default;
};

constexpr Cell cell_ahead(const Motion& motion, GridSize size) { return size.wrap(motion.cell + motion.heading); }

constexpr bool is_past_halfway(const Motion& motion) {
  // Exactly halfway counts as the lower or right-hand cell, whichever way the figure is going.
  const bool ahead_wins_tie = motion.heading == Direction::down || motion.heading == Direction::right;
  return motion.progress + (ahead_wins_tie ? 1 : 0) > units_per_cell / 2;
}

constexpr Cell nearest_cell(const Motion& motion, GridSize size) {
  return is_past_halfway(motion) ? cell_ahead(motion, size) : motion.cell;
}

constexpr Position position_of(const Motion& motion, GridSize size) {
  const Cell nearest = nearest_cell(motion, size);
  const int offset = motion.progress - (is_past_halfway(motion) ? units_per_cell : 0);
  return {nearest.col * units_per_cell + col_step(motion.heading) * offset,
          nearest.row * units_per_cell + row_step(motion.heading) * offset};
}

/// The square of the straight distance, by the shorter way round the map's edges.
constexpr std::int64_t squared_distance(Position a, Position b, GridSize size) {
  const auto squared_gap = [](int from, int to, int cells) {
    const std::int64_t direct = std::max(from, to) - std::min(from, to);
    const std::int64_t gap = std::min(direct, std::int64_t{cells} * units_per_cell - direct);
    return gap * gap;
  };
  return squared_gap(a.x, b.x, size.cols) + squared_gap(a.y, b.y, size.rows);
}

/// Whether two figures' centres are less than that far apart.
constexpr bool are_within(int units, const Motion& a, const Motion& b, GridSize size) {
  return squared_distance(position_of(a, size), position_of(b, size), size) < std::int64_t{units} * units;
}

/// Adds the two cells that a figure is between.
inline void mark_cells(const Motion& motion, GridSize size, CellSet& cells) {
  cells.add(motion.cell);
  cells.add(cell_ahead(motion, size));
}

inline void hash_motion(const Motion& motion, Hasher& hasher) {
  hasher.add(motion.cell, motion.heading, motion.progress);
}

constexpr Motion reversed(const Motion& motion, GridSize size) {
  if (motion.progress == 0) return {motion.cell, opposite(motion.heading)};
  return {cell_ahead(motion, size), opposite(motion.heading), units_per_cell - motion.progress};
}

/// Slides on by `units`. At a centre, `arrive` may turn the figure, and says whether it goes on. What is
/// left of the movement then carries over, which keeps speeds exact. No speed covers a cell in a tick.
constexpr void slide(Motion& motion, int units, GridSize size, auto arrive) {
  motion.progress += units;
  if (motion.progress < units_per_cell) return;
  const int left_over = motion.progress - units_per_cell;
  motion = {cell_ahead(motion, size), motion.heading};
  if (arrive()) motion.progress = left_over;
}

}  // namespace gridcade::arcade
