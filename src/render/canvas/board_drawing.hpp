// Draws a board's walls and dots. A board has few different texels, so each is shaded once and then copied.
#pragma once

#include "render/canvas/image_cache.hpp"
#include "view/scene.hpp"

namespace gridcade::render {

/// The pixels that it covers. None if there is no board.
Box box_of(const view::BoardLayer& board);

/// Replaces the pixels inside `clip`, which must be within its box.
void draw_board(const view::BoardLayer& board, Box clip, Image target, ImageCache& cache);

}  // namespace gridcade::render
