#include "render/canvas/canvas_renderer.hpp"

#include <cstring>
#include <utility>

#include "render/canvas/board_drawing.hpp"
#include "render/canvas/sprite_drawing.hpp"
#include "render/canvas/widget_drawing.hpp"

namespace gridcade::render {

void CanvasRenderer::resize(view::Vec2 size) {
  const Box screen = Box::around({{}, size});
  const int count = screen.count() + pixels_past_end;
  pixels_.reset();  // first, so that the new one can have its memory
  pixels_ = allocate_pixels(count);
  image_ = {screen, pixels_.get()};
  // Sprites grow with the screen.
  cache_.reset(std::max(count, 500'000));
}

void CanvasRenderer::load_font_atlas(const ImFontAtlas& atlas) {
  atlas_ = &atlas;
  cache_.reset();
}

bool CanvasRenderer::move(Box from, int x, int y) {
  // A canvas can copy from itself, but that costs Chromium three times as much as this and a `put`.
  for (int done = 0; done < from.height(); ++done) {
    const int row = y > 0 ? from.bottom - 1 - done : from.top + done;
    std::memmove(image_.at(from.left + x, row + y), image_.at(from.left, row),
                 static_cast<std::size_t>(from.width()) * sizeof(Pixel));
  }
  moved_ = from.moved(x, y);
  return true;
}

void CanvasRenderer::draw(const Picture& picture, std::span<const Patch> patches) {
  if (std::exchange(theme_, view::style().theme) != view::style().theme) cache_.reset();
  const Pixel ground = pixel_of(themed(view::palette::night), 255);
  for (const auto& [box, has_hud] : patches) {
    const Box on_board = Box::around(picture.board.area()).within(box);
    const Box covered = box_of(picture.board.board()).within(on_board);
    for (int y = box.top; y < box.bottom && covered != box; ++y) fill(image_.at(box.left, y), box.width(), ground);
    if (!covered.is_empty()) draw_board(picture.board.board(), covered, image_, cache_);
    draw_sprites(picture.board, *atlas_, box, image_, cache_);
    if (has_hud) {
      draw_widgets(picture.widgets, *atlas_, box, image_);
      draw_sprites(picture.figures, *atlas_, box, image_, cache_);
      draw_sprites(picture.tray, *atlas_, box, image_, cache_);
    }
    if (box.within(moved_) != box) canvas_->put(image_, box);
  }
  if (!moved_.is_empty()) canvas_->put(image_, std::exchange(moved_, {}));
}

}  // namespace gridcade::render
