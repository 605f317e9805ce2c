// Mathmosaic's drawings for dialogs, for paper and for saving.
#pragma once

#include "games/mosaic/review.hpp"
#include "view/picture.hpp"

namespace gridcade::view {

/// For paper. With no moves, it has the tiles to lay beside the board. Otherwise those are on it, numbered in their
/// order.
Picture puzzle_picture(const mosaic::State& start, std::span<const mosaic::Move> moves);
/// Its tiles, triangles and open cells without their symbols, for a list.
Picture puzzle_thumbnail(const mosaic::State& start);
/// Three tiles and their vortex. The rules themselves work the result out.
Picture vortex_picture(const std::array<mosaic::Edge, 3>& symbols);
/// The mosaic on its ground, with a large line and a small one beneath it.
Picture mosaic_poster(const mosaic::State& state, std::string headline, std::string byline);
/// The player's and the bot's score after each move, with a dot at each move that can be tried again.
Picture review_graph(const mosaic::Review& review);

}  // namespace gridcade::view
