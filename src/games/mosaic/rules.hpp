// Mathmosaic as a whole: which moves are legal, and when the game ends.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

State new_game(std::vector<Tile> list, Seed seed);

enum class Foul : std::uint8_t { game_over, no_such_slot, no_such_turn, off_the_board, cell_taken };
std::optional<Foul> foul_of(const State& state, Move move);

/// One tick. An illegal move changes nothing, and a game that is over stays as it is.
[[nodiscard]] State step(State state, Commands commands);

/// What a move would do. It is the move itself, made on a copy, so a preview cannot differ from the outcome.
[[nodiscard]] inline State after(const State& state, Move move) {
  const Command command = place(move);
  return step(state, {&command, 1});
}

inline bool awaits_command(const State& /*state*/) { return true; }

}  // namespace gridcade::mosaic
