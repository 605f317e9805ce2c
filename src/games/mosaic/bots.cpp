#include "games/mosaic/bots.hpp"

#include <algorithm>
#include <vector>

namespace gridcade::mosaic {
namespace {

/// Looking ahead from every move would take fifteen times as long.
constexpr std::size_t moves_looked_past = 32;

struct Candidate {
  std::size_t slot;
  CellId cell;
  std::size_t turns;
  std::int64_t worth;
};

/// The most tiles that lie at any one corner of a free cell. With two, laying there makes a vortex.
int company_of(const Board& board, CellId cell) {
  int most = 0;
  for (std::size_t corner = 0; corner < corner_count; ++corner) {
    const std::optional<VertexId> vertex = vertex_at(cell, corner);
    if (!vertex) continue;
    int tiles = 0;
    for (const Corner each : vertex_of(*vertex).corners) tiles += board.is_free(each.cell) ? 0 : 1;
    most = std::max(most, tiles);
  }
  return most;
}

/// The best few moves, best first, on cells with at least that much company.
std::vector<Candidate> rank_moves(const Board& board, std::span<const Tile> hand, int company, int tile_worth,
                                  std::size_t count) {
  std::vector<Candidate> best;
  for (const CellId cell : all_cells) {
    if (!board.is_free(cell) || company_of(board, cell) < company) continue;
    for (std::size_t way = 0; way < hand.size() * corner_count; ++way) {
      Candidate candidate{way / corner_count, cell, way % corner_count, 0};
      const Gain gain = Board(board).lay(cell, turned(hand[candidate.slot], candidate.turns));
      candidate.worth = gain.points + std::int64_t{gain.tiles} * tile_worth;
      best.insert(std::ranges::find_if(best, [&](const Candidate& each) { return each.worth < candidate.worth; }),
                  candidate);
      if (best.size() > count) best.pop_back();
    }
  }
  return best;
}

}  // namespace

Move best_move(const State& state, Skill skill) {
  if (state.board.tiles_laid() == 0) return {};
  const int tile_worth = skill == Skill::greedy ? 0 : 80;
  const std::span hand = state.supply.hand();
  std::vector<Candidate> candidates =
      rank_moves(state.board, hand, 1, tile_worth, skill == Skill::farsighted ? moves_looked_past : 1);
  for (Candidate& first : candidates) {
    if (candidates.size() == 1) break;
    Board board = state.board;
    board.lay(first.cell, turned(hand[first.slot], first.turns));
    std::vector rest(hand.begin(), hand.end());
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first.slot));
    // A little less for what comes later, so that a sure gain is not put off for ever.
    for (const Candidate& second : rank_moves(board, rest, 2, tile_worth, 1)) first.worth += second.worth * 9 / 10;
  }
  const Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::worth);
  return {static_cast<int>(best.slot), hex_of(best.cell), static_cast<int>(best.turns)};
}

Move random_move(const State& state, Random& random) {
  CellId cell = random.one_of(all_cells);
  while (!state.board.is_free(cell)) cell = random.one_of(all_cells);
  return {random.below(static_cast<int>(state.supply.hand().size())), hex_of(cell), random.below(corner_count)};
}

}  // namespace gridcade::mosaic
