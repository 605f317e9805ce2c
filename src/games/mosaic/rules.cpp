#include "games/mosaic/rules.hpp"

#include <utility>

namespace gridcade::mosaic {
namespace {

void make_move(State& state, Move move) {
  const auto slot = static_cast<std::size_t>(move.slot);
  const CellId cell = cell_at(move.hex).value_or(CellId{});
  const Gain gain = state.board.lay(cell, turned(state.supply.hand()[slot], static_cast<std::size_t>(move.turns)));
  state.score += gain.points;
  if (state.duel) state.duel->end_turn(gain.points);
  state.supply.use(slot, state.puzzle ? 0 : gain.tiles);
  state.answers.move_on(state.board, state.options.asks_answers);
  state.laid = cell;
}

bool has_moves_left(const State& state) {
  if (state.puzzle) return state.moves_made() < state.puzzle->moves;
  return state.supply.size() > 0 && state.board.tiles_laid() < cell_count;
}

void carry_out(State& state, const Command& command) {
  if (!state.laid && !state.has_answered) state.shown_before = state.answers.shown();
  if (command.verb == &place_verb) {
    make_move(state, move_of(command));
  } else {
    state.answers.take(answer_of(command), state.board);
    state.has_answered = true;
  }
  state.status = has_moves_left(state) || state.question() ? Status::playing : Status::finished;
}

}  // namespace

State new_game(std::vector<Tile> list, Seed seed, Options options) {
  State state;
  state.options = options;
  state.board = Board(options.chains);
  state.supply = Supply(std::move(list), seed, options.supply, options.symbols);
  return state;
}

State new_puzzle(Puzzle puzzle, Options options) {
  State state = new_game(puzzle.tiles, Seed{},
                         {.chains = puzzle.chains,
                          .supply = static_cast<int>(puzzle.tiles.size()),
                          .asks_answers = options.asks_answers,
                          .has_hints = options.has_hints});
  for (const LaidTile& laid : puzzle.laid) state.board.lay(laid.cell, laid.tile);
  state.answers.move_on(state.board, /*is_asked=*/false);
  state.shown_before = state.answers.shown();
  state.puzzle = std::make_shared<Puzzle>(std::move(puzzle));
  return state;
}

std::optional<Foul> foul_of(const State& state, Move move) {
  const std::optional<CellId> cell = cell_at(move.hex);
  if (is_over(state.status)) return Foul::game_over;
  if (state.question()) return Foul::answer_due;
  if (move.slot < 0 || move.slot >= std::ssize(state.supply.hand())) return Foul::no_such_slot;
  if (move.turns < 0 || std::cmp_greater_equal(move.turns, corner_count)) return Foul::no_such_turn;
  if (!cell) return Foul::off_the_board;
  if (!state.board.is_free(*cell)) return Foul::cell_taken;
  if (!state.is_open(*cell)) return Foul::cell_not_open;
  return std::nullopt;
}

std::optional<Foul> foul_of(const State& state, const Command& command) {
  if (command.verb == &place_verb) return foul_of(state, move_of(command));
  if (is_over(state.status)) return Foul::game_over;
  return state.question() ? std::nullopt : std::optional(Foul::no_question);
}

State step(State state, Commands commands) {
  state.laid.reset();
  state.has_answered = false;
  if (is_over(state.status)) return state;
  ++state.tick;
  for (const Command& command : commands) {
    if (!foul_of(state, command)) carry_out(state, command);
  }
  if (state.options.has_clock && state.tick >= clock_ticks) {
    state.status = Status::finished;
    // What there was no time to ask is neither right nor wrong.
    state.answers.move_on(state.board, /*is_asked=*/false);
  }
  return state;
}

State for_analysis(State state) {
  state.options.asks_answers = state.options.has_clock = false;
  state.answers.move_on(state.board, /*is_asked=*/false);
  if (!has_moves_left(state)) state.status = Status::finished;
  return state;
}

}  // namespace gridcade::mosaic
