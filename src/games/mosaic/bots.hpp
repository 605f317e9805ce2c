// Players that need no hands. They see the board and the hand, and never the tiles behind it.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

/// Each sees further than the one before.
enum class Skill : std::uint8_t {
  /// The most points now.
  greedy,
  /// The same, counting a tile won as 80 points.
  thrifty,
  /// That, over this move and the next.
  farsighted,
};

/// A move, and what a bot thinks that it is worth, in points.
struct Appraisal {
  Move move;
  std::int64_t worth = 0;
  /// The move that a farsighted bot means to make next.
  std::optional<Move> follow_up = std::nullopt;
};

// These are for a game that is not over.

Appraisal appraise_best(const State& state, Skill skill);
/// A legal move, by the farsighted bot's measure.
Appraisal appraise(const State& state, Move move);
inline Move best_move(const State& state, Skill skill) { return appraise_best(state, skill).move; }
/// For a duel. The easy bot takes any of the better moves, the medium one the most points, and the hard one the most
/// points less those that it leaves for the other player.
Move duel_move(const State& state, Opponent strength);
/// Any of so many moves that score the most at once.
Move one_of_best_moves(const State& state, std::size_t count, Random& random);
Move random_move(const State& state, Random& random);

}  // namespace gridcade::mosaic
