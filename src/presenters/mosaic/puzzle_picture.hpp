// A puzzle as a line drawing, for paper.
#pragma once

#include "games/mosaic/state.hpp"
#include "ui/picture.hpp"

namespace gridcade::mosaic {

/// With no moves, it has the tiles to lay beside the board. Otherwise those are on it, numbered in their order.
ui::Picture puzzle_picture(const State& start, std::span<const Move> moves);

}  // namespace gridcade::mosaic
