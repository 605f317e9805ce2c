// Mathmosaic's drawings for dialogs and for paper.
#pragma once

#include "games/mosaic/review.hpp"
#include "view/picture.hpp"

namespace gridcade::view {

/// With no moves, it has the tiles to lay beside the board. Otherwise those are on it, numbered in their order.
Picture puzzle_picture(const mosaic::State& start, std::span<const mosaic::Move> moves);
/// Only the shape of its tiles and its open cells, for a list.
Picture puzzle_thumbnail(const mosaic::State& start);
/// Three tiles and their vortex. The rules themselves work the result out.
Picture vortex_picture(const std::array<mosaic::Edge, 3>& symbols);
/// The player's and the bot's score after each move, with a dot at each of the costliest moves.
Picture review_graph(const mosaic::Review& review);

}  // namespace gridcade::view
