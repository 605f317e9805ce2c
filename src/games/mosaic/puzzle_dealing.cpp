#include "games/mosaic/puzzle_dealing.hpp"

#include <algorithm>
#include <utility>

#include "games/mosaic/board.hpp"
#include "games/mosaic/supply.hpp"

namespace gridcade::mosaic {

Puzzle deal_puzzle(PuzzleSize size, Symbols symbols, Random& random) {
  std::vector<CellId> heap;
  for (Board board; heap.size() < size.laid + size.open; board.lay(heap.back(), {})) {
    CellId cell = cell_at({0, 0}).value_or(CellId{});
    while (!board.is_free(cell) || std::cmp_less(board.company_of(cell), std::min(heap.size(), 2UZ)))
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
  std::ranges::sort(puzzle.open);
  while (puzzle.tiles.size() < size.tiles) puzzle.tiles.push_back(deal_tile(random, symbols));
  return puzzle;
}

}  // namespace gridcade::mosaic
