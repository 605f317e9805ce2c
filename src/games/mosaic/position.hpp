// Makes a puzzle of a moment in a game.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

/// The board and the hand after some legal moves from a game's start. Its open cells are those beside the tiles, and
/// of too many, those with the most company. Nothing if the position has too few cells or tiles for that many moves.
std::optional<Puzzle> puzzle_after(const State& start, std::span<const Move> played, std::size_t moves);

}  // namespace gridcade::mosaic
