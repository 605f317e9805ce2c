// What never changes during a level: the map, and what follows from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "core/paths.hpp"

namespace gridcade::arcade {

enum class Tile : std::uint8_t { floor, dot, pellet, wall, door };

constexpr bool is_food(Tile tile) { return tile == Tile::dot || tile == Tile::pellet; }

/// What a map file says.
struct Map {
  Grid<Tile> tiles;
  Cell start;
  /// Each ghost's own cell, by id.
  std::vector<Cell> ghosts;

  bool operator==(const Map&) const = default;
};

/// Where the player, and every ghost that is out hunting, can walk and see: a door is a wall to them.
Paths corridors_of(const Grid<Tile>& tiles);

/// Shared by all states of a game. Its searches remember their results, which no caller can tell
/// from the answers, but which means that two threads must not share a board.
class Board {
 public:
  explicit Board(Map map);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] GridSize size() const { return map_.tiles.size(); }
  [[nodiscard]] Hash fingerprint() const { return fingerprint_; }
  [[nodiscard]] const Paths& corridors() const { return corridors_; }
  [[nodiscard]] const CellSet& food() const { return food_; }
  [[nodiscard]] int food_count() const { return food_count_; }
  /// Whether any ghost can ever reach the player.
  [[nodiscard]] bool is_haunted() const { return haunted_; }
  /// Whether the player can walk to this cell.
  [[nodiscard]] bool is_outside(Cell cell) const { return outside_.has(cell); }

  /// Whether a cell lies between an open edge and the first junction.
  [[nodiscard]] bool is_tunnel(Cell cell) const { return tunnels_.has(cell); }

  /// The next step out of a house. Nothing for a cell that is not in a house or its doorway.
  [[nodiscard]] std::optional<Direction> way_out(Cell from) const { return to_outside_.way(through_doors_, from); }
  /// The next step to a ghost's own cell, through doors. Nothing once there.
  [[nodiscard]] std::optional<Direction> way_home(std::size_t ghost, Cell from) const;
  /// Steps along corridors. All ghosts ask about the same `player`, and so share one search.
  [[nodiscard]] int distance_to(Cell player, Cell from) const {
    return to_player_.aim_at(player).distance(corridors_, from);
  }

 private:
  /// A direction for every cell, in two bits: 256 ghosts on the largest map take 16 MB.
  struct WayHome {
    CellSet sideways;
    CellSet forward;  // down or right
    bool known = false;
  };

  void find_way_home(std::size_t ghost) const;

  Map map_;
  Hash fingerprint_;
  Paths corridors_;
  Paths through_doors_;
  CellSet outside_;
  CellSet tunnels_;
  CellSet food_;
  int food_count_ = 0;
  bool haunted_ = false;
  mutable DistanceField to_outside_;
  mutable DistanceField to_player_;
  mutable DistanceField to_home_;
  mutable std::vector<WayHome> ways_home_;
};

/// The boards that take turns as the levels rise.
using Course = std::vector<Board>;

}  // namespace gridcade::arcade
