// Deals a position at random, as a candidate for a puzzle. The daily puzzles follow from it, so it never changes.
#pragma once

#include "core/random.hpp"
#include "games/mosaic/puzzle.hpp"

namespace gridcade::mosaic {

struct PuzzleSize {
  std::size_t laid;
  std::size_t open;
  std::size_t tiles;
  std::size_t moves;
};

/// The laid tiles and the open cells together make a compact heap, of twelve at most.
Puzzle deal_puzzle(PuzzleSize size, Symbols symbols, Random& random);

}  // namespace gridcade::mosaic
