// Mathmosaic as a whole: which commands are legal, and when the game ends.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

State new_game(std::vector<Tile> list, Seed seed, Options options = {});
/// Of the options, only the answers and the hints apply to a puzzle.
State new_puzzle(Puzzle puzzle, Options options = {});

enum class Foul : std::uint8_t {
  game_over,
  answer_due,
  no_question,
  no_such_slot,
  no_such_turn,
  off_the_board,
  cell_taken,
  cell_not_open,
  /// In a topic, the move makes no sum although another would.
  no_sum,
};
std::optional<Foul> foul_of(const State& state, Move move);
std::optional<Foul> foul_of(const State& state, const Command& command);

/// One tick. An illegal command changes nothing, and a game that is over stays as it is.
[[nodiscard]] State step(State state, Commands commands);

[[nodiscard]] inline State after(const State& state, const Command& command) { return step(state, {&command, 1}); }
/// What a move would do. It is the move itself, made on a copy, so a preview cannot differ from the outcome.
[[nodiscard]] inline State after(const State& state, Move move) { return after(state, place(move)); }

/// The same position with no clock and no questions, so that one move can follow another.
State for_analysis(State state);

/// In the page, the clock starts with the first move.
inline bool awaits_command(const State& state) { return !state.options.has_clock || state.status == Status::ready; }

}  // namespace gridcade::mosaic
