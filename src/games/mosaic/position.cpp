#include "games/mosaic/position.hpp"

#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

std::optional<Puzzle> puzzle_after(const State& start, std::span<const Move> played, std::size_t moves) {
  Puzzle puzzle{.chains = start.options.chains, .moves = moves};
  if (start.puzzle) puzzle.laid = start.puzzle->laid;
  State state = for_analysis(start);
  for (const Move move : played) {
    const Tile& tile = state.supply.hand()[static_cast<std::size_t>(move.slot)];
    puzzle.laid.push_back({cell_at(move.hex).value_or(CellId{}), turned(tile, static_cast<std::size_t>(move.turns))});
    state = after(state, move);
  }
  puzzle.tiles.assign(state.supply.hand().begin(), state.supply.hand().end());
  if (puzzle.tiles.size() < moves) return std::nullopt;

  // A single move scores only where it makes a vortex. A puzzle's own cells all stay open.
  const int least_company = moves == 1 ? 2 : 1;
  for (int company = 2; company >= (start.puzzle ? 0 : least_company); --company) {
    for (const CellId cell : all_cells) {
      if (!state.is_open(cell) || state.board.company_of(cell) != company) continue;
      if (puzzle.open.size() >= moves && count_ways(puzzle.tiles.size(), puzzle.open.size() + 1, moves) > most_ways)
        break;
      puzzle.open.insert(std::ranges::upper_bound(puzzle.open, cell), cell);
    }
  }
  return puzzle.open.size() >= moves ? std::optional(std::move(puzzle)) : std::nullopt;
}

}  // namespace gridcade::mosaic
