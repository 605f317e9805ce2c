#include "core/paths.hpp"

namespace gridcade {

Paths::Paths(const CellSet& open, GridSize size, Edges edges) : exits_(size) {
  for (const Cell cell : size) {
    if (!open.has(cell)) continue;
    for (const Direction way : all_directions) {
      const Cell neighbour = next(cell, way);
      // In a map one cell wide, an edge would lead back to the same cell.
      const bool joined = size.contains(cell + way) || (edges == Edges::wrapping && neighbour != cell);
      if (joined && open.has(neighbour)) exits_[cell] = exits_[cell].with(way);
    }
  }
}

std::optional<Direction> Paths::line_of_sight(Cell from, Cell to) const {
  if ((from.row == to.row) == (from.col == to.col)) return std::nullopt;
  const Direction sideways = to.col < from.col ? Direction::left : Direction::right;
  const Direction upright = to.row < from.row ? Direction::up : Direction::down;
  const Direction way = from.row == to.row ? sideways : upright;
  for (Cell cell = from; cell != to; cell = cell + way) {
    if (!exits_[cell].has(way)) return std::nullopt;
  }
  return way;
}

DistanceField::DistanceField(GridSize size) : distances_(size, unreachable), queue_(size.area()) {}

DistanceField& DistanceField::aim_at(Cell goal) {
  return goals_ == 1 && queue_.front() == goal ? *this : aim_at(std::span(&goal, 1));
}

DistanceField& DistanceField::aim_at(std::span<const Cell> goals) {
  for (const Cell cell : std::span(queue_).first(reached_)) distances_[cell] = unreachable;
  expanded_ = reached_ = 0;
  for (const Cell goal : goals) reach(goal, 0);
  goals_ = reached_;
  return *this;
}

void DistanceField::reach(Cell cell, int distance) {
  if (distances_[cell] != unreachable) return;
  distances_[cell] = distance;
  queue_[reached_++] = cell;
}

void DistanceField::expand_next(const Paths& paths) {
  const Cell cell = queue_[expanded_++];
  for (const Direction way : paths.exits(cell)) reach(paths.next(cell, way), distances_[cell] + 1);
}

int DistanceField::distance(const Paths& paths, Cell from) {
  while (distances_[from] == unreachable && expanded_ < reached_) expand_next(paths);
  return distances_[from];
}

std::optional<Cell> DistanceField::nearest(const Paths& paths, const CellSet& wanted) {
  for (std::size_t index = 0; index < reached_; ++index) {
    if (wanted.has(queue_[index])) return queue_[index];
    if (index == expanded_) expand_next(paths);
  }
  return std::nullopt;
}

std::optional<Direction> DistanceField::way(const Paths& paths, Cell from) {
  const int here = distance(paths, from);
  // Once a cell is reached, so is every cell that is nearer.
  for (const Direction way : paths.exits(from)) {
    if (distances_[paths.next(from, way)] < here) return way;
  }
  return std::nullopt;
}

CellSet reachable_from(const Paths& paths, Cell origin) {
  DistanceField field(paths.size());
  field.aim_at(origin);
  CellSet reached(paths.size());
  for (const Cell cell : paths.size()) {
    if (field.distance(paths, cell) != DistanceField::unreachable) reached.add(cell);
  }
  return reached;
}

}  // namespace gridcade
