// What must hold after every move of every game.
#pragma once

#include <algorithm>
#include <utility>

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

/// From the symbols on the board alone, with no regard to the order of play.
inline Gain sum_of_vortices(const Board& board) {
  Gain sum;
  for (const VertexId vertex : all_vertices) {
    sum.points += board.vortex(vertex).points;
    sum.tiles += board.vortex(vertex).tiles_won;
  }
  return sum;
}

inline bool can_any_charge_move(const Board& board) {
  return std::ranges::any_of(all_vertices, [&](VertexId from) {
    return board.charge(from) > 0 && std::ranges::any_of(vertex_of(from).neighbours,
                                                         [&](VertexId to) { return board.open_blank(to).has_value(); });
  });
}

/// The first property that a tick with one command breaks, if any.
inline const char* fault_of(const State& before, const State& after) {
  const Board& board = after.board;
  const Gain sum = sum_of_vortices(board);
  const Gain earlier = sum_of_vortices(before.board);
  const int laid = before.question() ? 0 : 1;
  const int won = after.puzzle ? 0 : sum.tiles - earlier.tiles;
  if (std::cmp_not_equal(board.tiles_laid() - before.board.tiles_laid(), laid)) return "a move laid no tile";
  if (after.score - before.score != sum.points - earlier.points) return "the score is not the sum of the vortices";
  if (after.supply.size() != before.supply.size() + won - laid) return "the supply does not add up";
  if (can_any_charge_move(board)) return "a chain stopped short";
  const bool is_played_out =
      after.puzzle ? after.moves_made() == after.puzzle->moves : after.supply.size() == 0 || board.tiles_laid() == 61;
  if (is_over(after.status) != (is_played_out && after.answers.shown() == board.ledger().size()))
    return "the end was missed or made up";
  const auto is_too_large = [&](VertexId vertex) { return board.charge(vertex) > 99; };
  if (after.options.chains == Chains::balanced && std::ranges::any_of(all_vertices, is_too_large))
    return "a balanced charge has three digits";
  const auto is_changed = [&](CellId cell) {
    return before.board.is_stable(cell) && before.board.tile(cell) != board.tile(cell);
  };
  return std::ranges::any_of(all_cells, is_changed) ? "a stable tile changed" : nullptr;
}

}  // namespace gridcade::mosaic
