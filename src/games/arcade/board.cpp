#include "games/arcade/board.hpp"

#include <algorithm>
#include <utility>

namespace gridcade::arcade {
namespace {

Paths paths_over(const Grid<Tile>& tiles, bool doors_open) {
  CellSet open(tiles.size());
  for (const Cell cell : tiles.size()) {
    if (tiles[cell] != Tile::wall && (doors_open || tiles[cell] != Tile::door)) open.add(cell);
  }
  return {open, tiles.size(), Edges::wrapping};
}

CellSet tunnels_of(const Paths& corridors) {
  const GridSize size = corridors.size();
  CellSet tunnels(size);
  for (const Cell mouth : size) {
    for (const Direction out : corridors.exits(mouth)) {
      if (size.contains(mouth + out)) continue;
      const Directions straight = Directions().with(out).with(opposite(out));
      tunnels.add(mouth);
      for (Cell cell = mouth; size.contains(cell) && corridors.exits(cell) == straight; cell = cell + opposite(out)) {
        tunnels.add(cell);
      }
    }
  }
  return tunnels;
}

Hash fingerprint_of(const Map& map) {
  Hasher hasher;
  hasher.add(map.tiles.size().rows, map.tiles.size().cols, map.start);
  for (const Tile tile : map.tiles.values()) hasher.add(tile);
  for (const Cell ghost : map.ghosts) hasher.add(ghost);
  return hasher.result();
}

}  // namespace

Paths corridors_of(const Grid<Tile>& tiles) { return paths_over(tiles, /*doors_open=*/false); }

Board::Board(Map map)
    : map_(std::move(map)),
      fingerprint_(fingerprint_of(map_)),
      corridors_(corridors_of(map_.tiles)),
      through_doors_(paths_over(map_.tiles, /*doors_open=*/true)),
      outside_(reachable_from(corridors_, map_.start)),
      tunnels_(tunnels_of(corridors_)),
      food_(size()),
      to_outside_(size()),
      to_player_(size()),
      to_home_(size()),
      ways_home_(map_.ghosts.size(), {CellSet(size()), CellSet(size())}) {
  std::vector<Cell> outside_cells;
  for (const Cell cell : size()) {
    if (!outside_.has(cell)) continue;
    outside_cells.push_back(cell);
    if (is_food(map_.tiles[cell])) {
      food_.add(cell);
      ++food_count_;
    }
  }
  to_outside_.aim_at(outside_cells);
  haunted_ = std::ranges::any_of(map_.ghosts, [this](Cell home) { return is_outside(home) || way_out(home); });
}

void Board::find_way_home(std::size_t ghost) const {
  WayHome& ways = ways_home_[ghost];
  to_home_.aim_at(map_.ghosts[ghost]);
  for (const Cell cell : size()) {
    const Direction way = to_home_.way(through_doors_, cell).value_or(Direction::up);
    if (col_step(way) != 0) ways.sideways.add(cell);
    if (row_step(way) + col_step(way) > 0) ways.forward.add(cell);
  }
  ways.known = true;
}

std::optional<Direction> Board::way_home(std::size_t ghost, Cell from) const {
  if (from == map_.ghosts[ghost]) return std::nullopt;
  const WayHome& ways = ways_home_[ghost];
  if (!ways.known) find_way_home(ghost);
  const Direction backward = ways.sideways.has(from) ? Direction::left : Direction::up;
  return ways.forward.has(from) ? opposite(backward) : backward;
}

}  // namespace gridcade::arcade
