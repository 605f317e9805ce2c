#include "games/mosaic/puzzle_dealing.hpp"

#include <algorithm>
#include <utility>

#include "core/sorting.hpp"
#include "games/mosaic/board.hpp"
#include "games/mosaic/supply.hpp"

namespace gridcade::mosaic {

namespace {

/// Whether it is one of the twelve cells nearest to one corner, which fit a phone.
bool is_central(CellId cell) {
  const Point middle = corner_of(Hex{}, 0);
  const int across = centre_of(hex_of(cell)).x - middle.x;
  const int down = centre_of(hex_of(cell)).y - middle.y;
  return 3 * across * across + down * down <= 28;
}

}  // namespace

Puzzle deal_puzzle(PuzzleSize size, Symbols symbols, Random& random) {
  std::vector<CellId> heap;
  for (Board board; heap.size() < size.laid + size.open; board.lay(heap.back(), {})) {
    CellId cell = cell_at({0, 0}).value_or(CellId{});
    while (!is_central(cell) || !board.is_free(cell) ||
           std::cmp_less(board.company_of(cell), std::min(heap.size(), 2UZ)))
      cell = random.one_of(all_cells);
    heap.push_back(cell);
  }
  random.shuffle(heap);
  Puzzle puzzle{.moves = size.moves};
  for (const CellId cell : heap) {
    if (puzzle.laid.size() < size.laid) {
      puzzle.laid.push_back({cell, deal_tile(random, symbols)});
    } else {
      puzzle.open.push_back(cell);
    }
  }
  sort_by(puzzle.open);
  while (puzzle.tiles.size() < size.tiles) puzzle.tiles.push_back(deal_tile(random, symbols));
  return puzzle;
}

}  // namespace gridcade::mosaic
