// The part of the board that the camera shows.
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::view {

Framing framing_of(const mosaic::State& state, std::optional<mosaic::Hex> aimed_at, bool needs_room) {
  const Vec2 middle = place_of(mosaic::Hex{});
  const Vec2 first = state.puzzle ? place_of(hex_of(state.puzzle->open.front())) : middle;
  Rect laid{first, first};
  for (const mosaic::CellId cell : mosaic::all_cells) {
    if (!state.board.is_free(cell) || hex_of(cell) == aimed_at || (state.puzzle && state.is_open(cell)))
      laid = laid.including(place_of(hex_of(cell)));
  }
  const Rect whole = Rect::around(middle, extent_of(mosaic_size));
  laid = laid.grown(needs_room && !state.puzzle ? 1.5F : 0.65F);
  laid = {whole.nearest_centre(laid.min, {}), whole.nearest_centre(laid.max, {})};
  return {mosaic_size, laid.centre(), Vec2{std::max(laid.size().x, 4.F), std::max(laid.size().y, 4.F)}};
}

}  // namespace gridcade::view
