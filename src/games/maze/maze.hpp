// What never changes during an attempt: the map, and what follows from it.
#pragma once

#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "core/paths.hpp"

namespace gridcade::maze {

/// What a map file says. The lists are in reading order.
struct Map {
  GridSize size;
  /// Every cell but the walls.
  CellSet open;
  Cell start = {};
  std::vector<Cell> targets = {};
  std::vector<Cell> keys = {};
  std::vector<Cell> ghosts = {};

  bool operator==(const Map&) const = default;
};

inline Paths paths_of(const Map& map) { return {map.open, map.size, Edges::walled}; }

/// Shared by all states of a game. Its searches remember their results, which no caller can tell
/// from the answers, but which means that two threads must not share a maze.
class Maze {
 public:
  explicit Maze(Map map);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] GridSize size() const { return map_.size; }
  [[nodiscard]] Hash fingerprint() const { return fingerprint_; }
  [[nodiscard]] const Paths& paths() const { return paths_; }
  [[nodiscard]] bool is_target(Cell cell) const { return targets_.has(cell); }
  /// Whether the player can walk to this cell, which may lie off the map.
  [[nodiscard]] bool can_reach(Cell cell) const { return size().contains(cell) && reachable_.has(cell); }

  /// A hunter's next step. All hunters ask about the same `player`, and so share one search.
  [[nodiscard]] std::optional<Direction> way_to_player(Cell player, Cell from) const {
    return can_reach(from) ? to_player_.aim_at(player).way(paths_, from) : std::nullopt;
  }
  /// The player's next step toward a cell that was clicked.
  [[nodiscard]] std::optional<Direction> way_to_goal(Cell goal, Cell from) const {
    return to_goal_.aim_at(goal).way(paths_, from);
  }

 private:
  Map map_;
  Hash fingerprint_;
  Paths paths_;
  CellSet reachable_;
  CellSet targets_;
  mutable DistanceField to_player_;
  mutable DistanceField to_goal_;
};

}  // namespace gridcade::maze
