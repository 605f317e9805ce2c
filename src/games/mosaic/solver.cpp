#include "games/mosaic/solver.hpp"

#include <limits>
#include <set>

#include "games/mosaic/rules.hpp"

namespace gridcade::mosaic {

std::uint64_t hash_of_layout(std::span<const Tile> hand, const Solution& solution) {
  std::vector left(hand.begin(), hand.end());
  // A sum, so that the order of the moves makes no difference.
  std::uint64_t sum = 0;
  for (const Move move : solution.moves) {
    const auto tile = left.begin() + move.slot;
    Hasher hasher;
    hash_tile(turned(*tile, static_cast<std::size_t>(move.turns)), hasher.add(move.hex.q, move.hex.r));
    sum += std::to_underlying(hasher.result());
    left.erase(tile);
  }
  return sum;
}

Solver::Solver(const State& state) : path_{{for_analysis(state)}} {
  best_.score = is_over(path_.front().state.status) ? state.score : std::numeric_limits<std::int64_t>::min();
}

bool Solver::advance(int effort, const Visitor& visit) {
  for (; effort > 0 && !is_done(); --effort) {
    Node& node = path_.back();
    const std::span open = node.state.puzzle->open;
    const std::size_t way = node.ways_tried++;
    const std::size_t slot = way / corner_count / open.size();
    if (slot == node.state.supply.hand().size()) {
      path_.pop_back();
      continue;
    }
    const CellId cell = open[way / corner_count % open.size()];
    const Move move{static_cast<int>(slot), hex_of(cell), static_cast<int>(way % corner_count)};
    if (foul_of(node.state, move)) continue;
    Solution solution{node.state.score, node.moves};
    solution.moves.add_if_room(move);
    if (node.state.moves_made() + 1 < node.state.puzzle->moves) {
      path_.push_back({after(node.state, move), solution.moves});
      continue;
    }
    // Nearly all moves are last ones, for which a copy of the board will do.
    const Tile tile = turned(node.state.supply.hand()[slot], way % corner_count);
    solution.score += Board(node.state.board).lay(cell, tile).points;
    if (solution.score > best_.score) best_ = solution;
    if (visit) visit(solution);
  }
  return !is_done();
}

Proof solve(const State& state) {
  Solver solver(state);
  std::set<std::uint64_t> layouts;
  std::int64_t their_score = 0;
  const Solver::Visitor note = [&](const Solution& solution) {
    if (solution.score < solver.best().score) return;
    if (std::exchange(their_score, solution.score) != solution.score) layouts.clear();
    layouts.insert(hash_of_layout(state.supply.hand(), solution));
  };
  solver.advance(std::numeric_limits<int>::max(), note);
  return {solver.best(), layouts.size()};
}

Evaluation best_vortex(State state, const Solution& solution) {
  const std::size_t before = state.board.ledger().size();
  state = for_analysis(std::move(state));
  for (const Move move : solution.moves) state = after(state, move);
  Evaluation best;
  for (const Reckoning& reckoning : state.board.ledger().subspan(before)) {
    if (state.board.vortex(reckoning.vertex).points > best.points) best = state.board.vortex(reckoning.vertex);
  }
  return best;
}

}  // namespace gridcade::mosaic
