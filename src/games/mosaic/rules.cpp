#include "games/mosaic/rules.hpp"

#include <utility>

namespace gridcade::mosaic {
namespace {

void make_move(State& state, Move move, CellId cell) {
  const auto slot = static_cast<std::size_t>(move.slot);
  const Gain gain = state.board.lay(cell, turned(state.supply.hand()[slot], static_cast<std::size_t>(move.turns)));
  state.score += gain.points;
  state.supply.use(slot, gain.tiles);
  state.laid = cell;
  state.status =
      state.supply.size() == 0 || state.board.tiles_laid() == cell_count ? Status::finished : Status::playing;
}

}  // namespace

State new_game(std::vector<Tile> list, Seed seed) {
  State state;
  state.supply = Supply(std::move(list), seed);
  return state;
}

std::optional<Foul> foul_of(const State& state, Move move) {
  const std::optional<CellId> cell = cell_at(move.hex);
  if (is_over(state.status)) return Foul::game_over;
  if (move.slot < 0 || move.slot >= std::ssize(state.supply.hand())) return Foul::no_such_slot;
  if (move.turns < 0 || std::cmp_greater_equal(move.turns, corner_count)) return Foul::no_such_turn;
  if (!cell) return Foul::off_the_board;
  if (!state.board.is_free(*cell)) return Foul::cell_taken;
  return std::nullopt;
}

State step(State state, Commands commands) {
  state.laid.reset();
  state.ledger_before = state.board.ledger().size();
  if (is_over(state.status)) return state;
  ++state.tick;
  for (const Command& command : commands) {
    const Move move = move_of(command);
    if (const std::optional<CellId> cell = cell_at(move.hex); cell && !foul_of(state, move))
      make_move(state, move, *cell);
  }
  return state;
}

}  // namespace gridcade::mosaic
