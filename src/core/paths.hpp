// Where one can walk and see on a grid, and how far it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/grid.hpp"

namespace gridcade {

enum class Edges : std::uint8_t { walled, wrapping };

/// Each cell's exits. With wrapping edges, open cells that face each other across the map are joined.
class Paths {
 public:
  Paths() = default;
  Paths(const CellSet& open, GridSize size, Edges edges);

  [[nodiscard]] GridSize size() const { return exits_.size(); }
  [[nodiscard]] Directions exits(Cell cell) const { return exits_[cell]; }
  [[nodiscard]] Cell next(Cell cell, Direction way) const { return size().wrap(cell + way); }

  /// The way to look from one cell to see another: along a row or column, with no wall between and
  /// not across an edge. Nothing for a cell and itself.
  [[nodiscard]] std::optional<Direction> line_of_sight(Cell from, Cell to) const;

 private:
  Grid<Directions> exits_;
};

/// Steps to the nearest goal. The breadth-first search goes only as far as the questions need, and
/// resumes where it stopped. Nothing is allocated after construction.
class DistanceField {
 public:
  static constexpr int unreachable = std::numeric_limits<int>::max();

  DistanceField() = default;
  explicit DistanceField(GridSize size);

  /// Keeps what it has found if that was already the only goal.
  DistanceField& aim_at(Cell goal);
  DistanceField& aim_at(std::span<const Cell> goals);

  /// Every question between two calls of `aim_at` must be about the same paths.
  int distance(const Paths& paths, Cell from);
  /// The first step of a shortest way. Nothing on a goal, or where none can be reached.
  std::optional<Direction> way(const Paths& paths, Cell from);
  /// The first of these cells that the search meets, and so a nearest one.
  std::optional<Cell> nearest(const Paths& paths, const CellSet& wanted);

 private:
  void expand_next(const Paths& paths);
  void reach(Cell cell, int distance);

  Grid<int> distances_;
  std::vector<Cell> queue_;  // sized once; cells before `expanded_` are done, those up to `reached_` wait
  std::size_t expanded_ = 0;
  std::size_t reached_ = 0;
  std::size_t goals_ = 0;
};

/// Every cell that can be walked to from `origin`.
CellSet reachable_from(const Paths& paths, Cell origin);

}  // namespace gridcade
