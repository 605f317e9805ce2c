#include "render/canvas/board_drawing.hpp"

#include "render/canvas/shading.hpp"
#include "render/quick_hash.hpp"

namespace gridcade::render {
namespace {

/// How a board's texels lie on the pixels of one axis. They start on whole pixels, so their sizes may differ by one.
struct Axis {
  int origin;
  float cell_size;

  [[nodiscard]] int start_of(int texel) const {
    return origin + static_cast<int>(std::floor(static_cast<float>(texel - 1) * cell_size + 0.5F));
  }
  /// This pixel's texel, or the one before.
  [[nodiscard]] int first_at(int pixel) const {
    return std::max(static_cast<int>(std::floor(static_cast<float>(pixel - origin) / cell_size)), 0);
  }
};

/// Across, and down.
std::pair<Axis, Axis> axes_of(const view::Camera& camera) {
  return {{static_cast<int>(camera.origin.x), camera.cell_size}, {static_cast<int>(camera.origin.y), camera.cell_size}};
}

/// The walls' colour for each row of pixels.
class Gradient {
 public:
  Gradient(const view::BoardLayer& board, int top, int bottom) : board_(&board), top_(top), height_(bottom - top) {}

  [[nodiscard]] view::Colour at(int y) const {
    const int share = (y - top_) * 256 / height_;
    const auto channel = [share](int from, int to) {
      return static_cast<std::uint8_t>(from + ((to - from) * share >> 8));
    };
    const view::Colour top = board_->top;
    const view::Colour bottom = board_->bottom;
    return {channel(top.red, bottom.red), channel(top.green, bottom.green), channel(top.blue, bottom.blue)};
  }

 private:
  const view::BoardLayer* board_;
  int top_;
  int height_;
};

void draw_texel(view::TileLayer::Texel art, float pulse, Box place, Box part, const Gradient& gradient, Image target,
                ImageCache& cache) {
  if (!std::ranges::contains(art, view::TileArt::pellet)) pulse = 0;
  const Box own{0, 0, place.width(), place.height()};
  const int count = own.count() + pixels_past_end;
  const auto [pixels, is_new] = cache.find(quick_hash(own, quick_hash(art, quick_hash(pulse))), 2 * count);
  if (is_new) shade_texel(art, pulse, {own, pixels}, {own, pixels + count});
  for (int y = part.top; y < part.bottom; ++y) {
    const Pixel* const black = Image{place, pixels}.at(part.left, y);
    colourise(target.at(part.left, y), part.width(), black, black + count, gradient.at(y));
  }
}

}  // namespace

Box box_of(const view::BoardLayer& board) {
  if (board.tiles == nullptr) return {};
  const auto [across, down] = axes_of(board.camera);
  const GridSize texels = board.tiles->texels().size();
  return {across.start_of(0), down.start_of(0), across.start_of(texels.cols), down.start_of(texels.rows)};
}

void draw_board(const view::BoardLayer& board, Box clip, Image target, ImageCache& cache) {
  const Grid<view::TileLayer::Texel>& texels = board.tiles->texels();
  const auto [across, down] = axes_of(board.camera);
  const Gradient gradient(board, down.start_of(0), down.start_of(texels.size().rows));
  for (int row = down.first_at(clip.top); down.start_of(row) < clip.bottom; ++row) {
    for (int col = across.first_at(clip.left); across.start_of(col) < clip.right; ++col) {
      const Box place{across.start_of(col), down.start_of(row), across.start_of(col + 1), down.start_of(row + 1)};
      const Box part = place.within(clip);
      if (!part.is_empty()) draw_texel(texels[{row, col}], board.pulse, place, part, gradient, target, cache);
    }
  }
  // A board that fades is covered by the ground.
  const Pixel veil = pixel_of(themed(view::palette::night), 255U - board.top.alpha);
  for (int y = clip.top; y < clip.bottom && veil != 0; ++y) blend(target.at(clip.left, y), clip.width(), veil);
}

}  // namespace gridcade::render
