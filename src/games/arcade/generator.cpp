// It starts from a full lattice of corridors around small blocks of wall, and closes corridors to join the blocks
// into pieces of a few each, as in a hand-made board. Joining two different pieces can never cut the corridors in two.
#include "games/arcade/generator.hpp"

#include <algorithm>

#include "core/lanes.hpp"

namespace gridcade::arcade {
namespace {

/// The corridor from a crossing to the next one down or to the right. Crossings are counted in lanes.
struct Link {
  Cell crossing;
  Direction way;
};

class Builder {
 public:
  Builder(Seed seed, GridSize size) : random_(seed, Stream::generator), map_{Grid<Tile>(size, Tile::wall), {}, {}} {
    choose_lanes();
    pieces_ = Grid<int>({static_cast<int>(rows_.size()) + 1, static_cast<int>(cols_.size()) + 1});
    for (const Cell block : pieces_.size()) {
      const bool is_border =
          !GridSize{pieces_.size().rows - 2, pieces_.size().cols - 2}.contains({block.row - 1, block.col - 1});
      const bool is_house =
          !is_border && is_by_house(cell_of({block.row - 1, block.col - 1})) && is_by_house(cell_of(block));
      pieces_[block] = is_border ? border : static_cast<int>(piece_sizes_.size());
      if (!is_border) piece_sizes_.push_back(is_house ? fixed : 1);
    }
  }

  Map build() {
    std::vector<Link> links = open_lattice();
    add_house();
    random_.shuffle(links);
    for (const Link link : links) try_to_close(link);
    add_food();
    return std::move(map_);
  }

 private:
  static constexpr int border = 0;
  /// The size of a piece that nothing may join.
  static constexpr int fixed = 100;
  static constexpr int largest_piece = 5;

  [[nodiscard]] GridSize size() const { return map_.tiles.size(); }
  [[nodiscard]] int middle() const { return (size().cols - 1) / 2; }
  [[nodiscard]] Cell mirrored(Cell cell) const { return {cell.row, size().cols - 1 - cell.col}; }
  [[nodiscard]] Cell cell_of(Cell crossing) const {
    return {rows_[static_cast<std::size_t>(crossing.row)], cols_[static_cast<std::size_t>(crossing.col)]};
  }
  /// In the house, or on the corridor around it.
  [[nodiscard]] bool is_by_house(Cell cell) const {
    return cell.row >= house_.row && cell.row <= house_.row + 4 && std::min(cell.col, mirrored(cell).col) >= house_.col;
  }

  void set(Cell cell, Tile tile) { map_.tiles[cell] = map_.tiles[mirrored(cell)] = tile; }

  void set(Link link, Tile tile) {
    const Cell end = cell_of(link.crossing + link.way);
    for (Cell cell = cell_of(link.crossing) + link.way; cell != end; cell = cell + link.way) set(cell, tile);
  }

  void choose_lanes() {
    house_ = {size().rows / 2 - 4 + random_.below(3), middle() - 3 - size().cols % 2};
    for (const int row : {house_.row, house_.row + 4, size().rows - 2}) extend_lanes(rows_, row, random_);
    extend_lanes(cols_, house_.col, random_);
    while (cols_.back() + 2 <= middle()) cols_.push_back(cols_.back() + 2);
    for (std::size_t index = cols_.size(); index-- > 0;) {
      if (cols_[index] != middle()) cols_.push_back(size().cols - 1 - cols_[index]);
    }
    const auto below_house = static_cast<std::size_t>(std::ranges::find(rows_, house_.row + 4) - rows_.begin());
    map_.start = {rows_[std::min(below_house + 2, rows_.size() - 1)], middle()};
  }

  /// Returns the links of the left half.
  std::vector<Link> open_lattice() {
    std::vector<Link> links;
    const GridSize crossings{static_cast<int>(rows_.size()), static_cast<int>(cols_.size())};
    for (const Cell crossing : crossings) {
      const int col = cell_of(crossing).col;
      if (col > middle()) continue;
      set(cell_of(crossing), Tile::dot);
      if (col < middle()) links.push_back({crossing, Direction::right});
      if (crossing.row + 1 < crossings.rows) links.push_back({crossing, Direction::down});
    }
    for (const Link link : links) set(link, Tile::dot);
    return links;
  }

  void add_house() {
    const int row = house_.row + 2;
    for (const Cell cell : size()) {
      const int depth = std::min(cell.col - house_.col, 2 - std::abs(cell.row - row));
      if (is_by_house(cell) && cell.col <= middle()) set(cell, depth == 1 ? Tile::wall : Tile::floor);
    }
    set(Cell{row - 1, middle()}, Tile::door);
    set(Cell{row, 0}, Tile::floor);
    const Cell inner{row, house_.col + 3};
    const Cell outer{row, house_.col + 2};
    map_.ghosts = {inner, mirrored(inner), outer, mirrored(outer)};
  }

  [[nodiscard]] int exits_of(Cell cell) const {
    return static_cast<int>(
        std::ranges::count_if(all_directions, [&](Direction way) { return map_.tiles[cell + way] != Tile::wall; }));
  }

  int& size_of(int piece) { return piece_sizes_[static_cast<std::size_t>(piece)]; }

  /// Gives one name to a block's piece, which is a few blocks at most.
  void rename(Cell block, int old_name, int name) {  // NOLINT(misc-no-recursion)
    if (old_name == name || !pieces_.size().contains(block) || pieces_[block] != old_name) return;
    pieces_[block] = name;
    for (const Direction way : all_directions) rename(block + way, old_name, name);
  }

  void join(Cell block, Cell other) {
    if (pieces_[block] == pieces_[other]) return;
    if (pieces_[block] == border || pieces_[other] == border) {
      size_of(std::max(pieces_[block], pieces_[other])) = fixed;
      return;
    }
    size_of(pieces_[block]) += size_of(pieces_[other]);
    rename(other, pieces_[other], pieces_[block]);
  }

  /// `blocks` are those on the two sides of a link, and then their mirror images.
  bool may_join(const std::array<Cell, 4>& blocks) {
    const auto [first, second, third, fourth] =
        std::array{pieces_[blocks[0]], pieces_[blocks[1]], pieces_[blocks[2]], pieces_[blocks[3]]};
    const bool is_central = blocks[0] == blocks[2] || blocks[0] == blocks[3];
    // Joining the same two pieces on both sides would wall in what lies between.
    if (first == second || (!is_central && std::minmax(first, second) == std::minmax(third, fourth))) return false;
    if (first == border || second == border) return size_of(std::max(first, second)) <= 2 && random_.below(3) > 0;
    const int joined = size_of(first) + size_of(second) + (first == third && second != fourth ? size_of(fourth) : 0) +
                       (second == fourth && first != third ? size_of(third) : 0);
    return joined <= largest_piece + (first == third || second == fourth || is_central ? 1 : -random_.below(2));
  }

  void try_to_close(Link link) {
    const Cell from = cell_of(link.crossing);
    const Cell to = cell_of(link.crossing + link.way);
    const bool holds_start = from.row == map_.start.row && to.row == from.row && to.col >= middle();
    const auto across = [this](Cell block) { return Cell{block.row, pieces_.size().cols - 1 - block.col}; };
    const Cell after{link.crossing.row + 1, link.crossing.col + 1};
    const Cell before = after + (link.way == Direction::right ? Direction::up : Direction::left);
    const std::array blocks{before, after, across(before), across(after)};
    if (holds_start || !may_join(blocks)) return;
    set(link, Tile::wall);
    if (exits_of(from) < 2 || exits_of(to) < 2) {
      set(link, Tile::dot);
      return;
    }
    join(blocks[0], blocks[1]);
    join(blocks[2], blocks[3]);
  }

  void add_food() {
    for (const int row : {rows_[1], rows_[rows_.size() - 2]}) set(Cell{row, 1}, Tile::pellet);
    map_.tiles[map_.start] = Tile::floor;
  }

  Random random_;
  Map map_;
  /// Where the lanes run.
  std::vector<int> rows_{1};
  std::vector<int> cols_{1};
  /// The top left of the corridor around the house.
  Cell house_;
  /// For each block between the lanes, and for the border around them, the piece that it is part of.
  Grid<int> pieces_;
  std::vector<int> piece_sizes_{fixed};
};

}  // namespace

Map generate_map(Seed seed, GridSize size) { return Builder(seed, size).build(); }

}  // namespace gridcade::arcade
