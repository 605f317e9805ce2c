// Every half is the same lattice of corridors, with some of its links walled up. So a link that somebody is on can
// simply stay open. A half is made as the left one, and mirrored if it is the right.
#include "games/arcade/rush/halves.hpp"

#include <algorithm>

#include "games/arcade/rush/tuning.hpp"

namespace gridcade::arcade {
namespace {

constexpr std::array lane_rows{1, 3, 6, 8, 10, 12, 14, 17, 19};
constexpr std::array lane_cols{1, 4, 6, 8, middle_col};
constexpr Cell house_centre{10, middle_col};
constexpr Cell rush_start{14, middle_col};

constexpr Cell seen_from(Side side, Cell cell) {
  return side == Side::left ? cell : Cell{cell.row, rush_size.cols - 1 - cell.col};
}

/// In the house or its walls, or at most so many cells from them.
constexpr bool is_near_house(Cell cell, int margin) {
  return std::max(cell.row - house_centre.row, house_centre.row - cell.row) <= 1 + margin &&
         middle_col - cell.col <= 2 + margin;
}

/// The corridor from one crossing to the next, down or to the right.
struct LatticeLink {
  Cell from;
  Direction way;
  Cell to;
};

class HalfBuilder {
 public:
  explicit HalfBuilder(const HalfPlan& plan) : plan_(plan), random_(plan.seed, Stream::generator) {
    // Now and then a trail stays short, or passes too few side corridors for the pellet and the fewest sleepers.
    std::vector<Cell> beside;
    while (std::ssize(beside) <= sleepers_in_a_half(0)) {
      build_walls();
      const Paths corridors = corridors_of(tiles_);
      if (lay_trail(corridors)) beside = cells_beside_trail(corridors);
    }
    line_trail(std::move(beside));
  }

  void copy_to(Grid<Tile>& tiles, CellSet& sleepers) const {
    for (const Cell cell : GridSize{rush_size.rows, middle_col + 1}) {
      const Cell there = seen_from(plan_.side, cell);
      tiles[there] = tiles_[cell];
      if (sleepers_.has(cell)) {
        sleepers.add(there);
      } else {
        sleepers.remove(there);
      }
    }
  }

 private:
  void fill(const LatticeLink& link, Tile tile) {
    for (Cell cell = link.from + link.way; cell != link.to; cell = cell + link.way) tiles_[cell] = tile;
  }

  /// Returns the links that may be walled up.
  std::vector<LatticeLink> open_lattice() {
    std::vector<LatticeLink> links;
    for (std::size_t row = 0; row < lane_rows.size(); ++row) {
      for (std::size_t col = 0; col < lane_cols.size(); ++col) {
        const Cell from{lane_rows[row], lane_cols[col]};
        tiles_[from] = Tile::floor;
        if (col + 1 < lane_cols.size()) links.push_back({from, Direction::right, {from.row, lane_cols[col + 1]}});
        if (row + 1 < lane_rows.size()) links.push_back({from, Direction::down, {lane_rows[row + 1], from.col}});
      }
    }
    for (const LatticeLink& link : links) {
      if (link.from != house_centre && link.to != house_centre) fill(link, Tile::floor);
    }
    tiles_[house_centre + Direction::left] = tiles_[{house_centre.row, 0}] = Tile::floor;
    tiles_[house_centre + Direction::up] = Tile::door;
    std::erase_if(links, [](const LatticeLink& link) {
      return link.from.col == middle_col || link.to == rush_start ||
             (is_near_house(link.from, 1) && is_near_house(link.to, 1));
    });
    return links;
  }

  void try_to_close(const LatticeLink& link) {
    for (Cell cell = link.from + link.way; cell != link.to; cell = cell + link.way) {
      if (plan_.occupied->has(seen_from(plan_.side, cell))) return;
    }
    fill(link, Tile::wall);
    const Paths corridors = corridors_of(tiles_);
    const bool leaves_dead_end = corridors.exits(link.from).size() < 2 || corridors.exits(link.to).size() < 2;
    if (leaves_dead_end ||
        DistanceField(rush_size).aim_at(link.to).distance(corridors, link.from) > longest_detour_cells)
      fill(link, Tile::floor);
  }

  void build_walls() {
    tiles_ = Grid<Tile>(rush_size, Tile::wall);
    std::vector<LatticeLink> links = open_lattice();
    random_.shuffle(links);
    for (const LatticeLink& link : std::span(links).subspan(links.size() / kept_open_one_in)) try_to_close(link);
  }

  static constexpr bool may_hold_food(Cell cell) { return cell.col > 0 && cell.col < middle_col; }

  /// A walk that never turns back, and keeps to fresh ground where it can. It starts beside the middle.
  /// Returns whether it has laid all its dots, which it may not do if it goes round and round a loop.
  bool lay_trail(const Paths& corridors) {
    Cell cell = rush_start;
    for (const int row : lane_rows) {
      const Cell gate{row, middle_col};
      if (plan_.clock > 0 && gate != house_centre && corridors.exits(gate).has(Direction::left) &&
          random_.below(3) == 0)
        cell = gate;
    }
    Direction heading = Direction::left;
    int dots = 0;
    for (int steps = 0; dots < dots_in_a_half(plan_.clock) && steps < rush_size.rows * middle_col; ++steps) {
      cell = cell + heading;
      if (may_hold_food(cell) && std::exchange(tiles_[cell], Tile::dot) != Tile::dot) ++dots;
      Directions ways;
      Directions fresh_ways;
      for (const Direction way : corridors.exits(cell).onward(heading)) {
        ways = ways.with(way);
        if (may_hold_food(cell + way) && tiles_[cell + way] == Tile::floor) fresh_ways = fresh_ways.with(way);
      }
      heading = random_.pick(fresh_ways.empty() ? ways : fresh_ways);
    }
    return dots == dots_in_a_half(plan_.clock);
  }

  /// Those in the side corridors that are in sight of it.
  [[nodiscard]] std::vector<Cell> cells_beside_trail(const Paths& corridors) const {
    std::vector<Cell> beside;
    for (const Cell dot : rush_size) {
      for (const Direction way : tiles_[dot] == Tile::dot ? corridors.exits(dot) : Directions()) {
        for (const Cell cell : {dot + way, dot + way + way, dot + way + way + way}) {
          if (!may_hold_food(cell) || tiles_[cell] != Tile::floor) break;
          if (!std::ranges::contains(beside, cell)) beside.push_back(cell);
        }
      }
    }
    return beside;
  }

  void line_trail(std::vector<Cell> beside) {
    random_.shuffle(beside);
    for (int placed = 0; const Cell cell : beside) {
      if (placed == 0) tiles_[cell] = Tile::pellet;
      if (placed > 0 && placed <= sleepers_in_a_half(plan_.clock)) sleepers_.add(cell);
      ++placed;
    }
  }

  HalfPlan plan_;
  Random random_;
  /// The right half stays all wall, so that no way round a new wall can depend on it.
  Grid<Tile> tiles_;
  CellSet sleepers_{rush_size};
};

}  // namespace

Map empty_rush_map() {
  return {Grid<Tile>(rush_size, Tile::wall),
          rush_start,
          {house_centre, house_centre + Direction::left, house_centre + Direction::right}};
}

void build_half(const HalfPlan& plan, Grid<Tile>& tiles, CellSet& sleepers) {
  HalfBuilder(plan).copy_to(tiles, sleepers);
}

Cell fruit_cell(Side side, Random& random) {
  const int row = random.one_of(std::span(lane_rows).subspan<1, lane_rows.size() - 2>());
  return seen_from(side, {row, random.one_of(std::span(lane_cols).subspan<2, 2>())});
}

}  // namespace gridcade::arcade
