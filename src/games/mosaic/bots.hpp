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

/// Both are for a game that is not over.
Move best_move(const State& state, Skill skill);
Move random_move(const State& state, Random& random);

}  // namespace gridcade::mosaic
