#include "render/damage.hpp"

#include <utility>

#include "render/quick_hash.hpp"
#include "render/triangles.hpp"

namespace gridcade::render {
namespace {

/// In pixels. Smaller squares would make tighter patches, but more of them.
constexpr int square_side = 32;
/// Starting a patch costs about as much as drawing this many pixels.
constexpr int patch_cost = 2 * square_side * square_side;

int squares_in(int pixels) { return (pixels + square_side - 1) / square_side; }

}  // namespace

void Damage::reset(view::Vec2 size) {
  screen_ = Box::around({{}, size});
  columns_ = squares_in(screen_.right);
  squares_ =
      std::vector<Square>(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(squares_in(screen_.bottom)));
  area_ = {};
}

Damage::Square& Damage::square_at(int x, int y) {
  const int index = y / square_side * columns_ + x / square_side;
  return squares_[static_cast<std::size_t>(index)];
}

/// Calls `visit(square, x, y)`, with the square's top left pixel.
void Damage::for_each_square(Box box, auto visit) {
  box = box.within(screen_);
  if (box.is_empty()) return;
  const int left = box.left / square_side * square_side;
  for (int y = box.top / square_side * square_side; y < box.bottom; y += square_side) {
    Square* square = &square_at(left, y);  // NOLINT(misc-const-correctness): `visit` changes it
    for (int x = left; x < box.right; x += square_side) visit(*square++, x, y);
  }
}

void Damage::add(Box box) {
  for_each_square(box, [](Square& square, int /*x*/, int /*y*/) { square.is_damaged = true; });
}

void Damage::hash_sprites(std::span<const view::Sprite> sprites, Box area) {
  for (const view::Sprite& sprite : sprites) {
    const std::uint64_t hash = quick_hash(sprite);
    const view::Band band = band_of(sprite);
    for_each_square(Box::around(bounds_of(sprite)).within(area), [&](Square& square, int x, int y) {
      constexpr float half = square_side / 2.F;
      constexpr float half_diagonal = 1.42F * half;
      const view::Vec2 middle{static_cast<float>(x) + half, static_cast<float>(y) + half};
      const float distance = length(middle - sprite.centre);
      if (distance + half_diagonal > band.inner && distance - half_diagonal < band.outer)
        square.next = mixed(square.next, hash);
    });
  }
}

void Damage::finish(Layer layer) {
  for (Square& square : squares_) {
    square.is_damaged |= square.hashes[layer] != square.next;
    square.hashes[layer] = square.next;
    square.next = 0;
  }
}

void Damage::scroll(const view::Scene& board, Renderer& renderer) {
  const view::Vec2 shift = board.camera().origin - camera_.origin;
  if (shift == view::Vec2{} || board.camera().cell_size != camera_.cell_size ||
      board.camera().turned_rows != camera_.turned_rows || Box::around(board.area()) != area_)
    return;
  const auto x = static_cast<int>(shift.x);
  const auto y = static_cast<int>(shift.y);
  // In a tiny window, the board's area reaches past the screen, where there are no pixels to move.
  const Box shown = area_.within(screen_);
  const Box kept = shown.moved(x, y).within(shown);
  if (kept.is_empty() || !renderer.move(kept.moved(-x, -y), x, y)) return;

  // The board's hashes become those of what is on the screen now.
  if (board_.tiles != nullptr) board_.camera.origin = board.camera().origin;
  for (view::Sprite& sprite : sprites_) sprite.centre = sprite.centre + shift;
  hash_sprites(sprites_, area_);
  for (Square& square : squares_) square.hashes[board_layer] = std::exchange(square.next, 0);

  for_each_square(area_, [&](Square& square, int left, int top) {
    const Box box = Box{left, top, left + square_side, top + square_side}.within(shown);
    square.is_damaged |= box.within(kept) != box || square.has_hud();
    // Whatever lay over the board has been moved with it.
    if (square.has_hud()) add(box.moved(x, y).within(area_));
  });
}

void Damage::compare_tiles(const view::BoardLayer& board, Box area) {
  const bool has_pulsed = std::exchange(board_.pulse, board.pulse) != board.pulse;
  const bool is_same_size = board.tiles == nullptr || board.tiles->cells() == tiles_.cells();
  if (std::exchange(board_, board) != board || !is_same_size) {
    add(area);
  } else if (board.tiles != nullptr && (has_pulsed || board.tiles->fingerprint() != tiles_.fingerprint())) {
    for (const Cell cell : tiles_.cells()) {
      const view::TileArt art = board.tiles->at(cell);
      const bool is_pulsing = has_pulsed && art == view::TileArt::pellet;
      if (art == tiles_.at(cell) && !is_pulsing) continue;
      // Walls and doors join their neighbours; food stays in its own cell.
      const float side = std::max(art, tiles_.at(cell)) > view::TileArt::pellet ? 2 : 1;
      const view::Vec2 size = view::Vec2{side, side} * board.camera.cell_size;
      add(Box::around(view::Rect::around(board.camera.to_screen(view::centre_of(cell)), size).grown(1)).within(area));
    }
  }
  if (board.tiles != nullptr && board.tiles->fingerprint() != tiles_.fingerprint()) tiles_ = *board.tiles;
}

void Damage::compare_board(const view::Scene& board) {
  const Box area = Box::around(board.area());
  if (area != area_) add(area.including(area_));
  area_ = area;
  camera_ = board.camera();
  compare_tiles(board.board(), area);
  sprites_ = board.sprites();
  hash_sprites(sprites_, area);
  finish(board_layer);
}

void Damage::compare_widgets(const ImDrawList& widgets) {
  for_each_triangle(widgets, screen_, [&](const Triangle& triangle, Box box) {
    const std::uint64_t hash = quick_hash(triangle, quick_hash(box));
    for_each_square(box, [&](Square& square, int /*x*/, int /*y*/) { square.next = mixed(square.next, hash); });
  });
  finish(widgets_layer);
}

void Damage::compare_figures(const view::Scene& figures, const view::Scene& tray) {
  hash_sprites(figures.sprites(), screen_);
  hash_sprites(tray.sprites(), screen_);
  finish(figures_layer);
}

void Damage::add_patch(Box run) {
  for (Patch& patch : patches_) {
    const Box joined = patch.box.including(run);
    if (joined.count() > patch.box.count() + run.count() + patch_cost) continue;
    patch.box = joined;
    return;
  }
  patches_.push_back({run});
}

std::span<const Patch> Damage::take() {
  patches_.clear();
  Box run;
  for_each_square(screen_, [&](Square& square, int x, int y) {
    if (!std::exchange(square.is_damaged, false)) return;
    const Box box = Box{x, y, x + square_side, y + square_side}.within(screen_);
    const bool goes_on = !run.is_empty() && run.top == y && run.right == x;
    if (!goes_on && !run.is_empty()) add_patch(run);
    run = goes_on ? run.including(box) : box;
  });
  if (!run.is_empty()) add_patch(run);
  for (Patch& patch : patches_)
    for_each_square(patch.box, [&](const Square& square, int /*x*/, int /*y*/) { patch.has_hud |= square.has_hud(); });
  return patches_;
}

}  // namespace gridcade::render
