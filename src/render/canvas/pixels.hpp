// Images in memory, and the few ways in which their rows are combined, four pixels at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <memory>

#include "render/box.hpp"
#include "view/palette.hpp"

namespace gridcade::render {

/// Red is its lowest byte, as in the browser's `ImageData`. The colour is premultiplied by the alpha.
using Pixel = std::uint32_t;

/// The functions here may read, and write back unchanged, this many pixels past a row's end.
inline constexpr int pixels_past_end = 3;

// NOLINTBEGIN(modernize-avoid-c-arrays): a vector would write to all of its memory at once, which slows the start
using PixelMemory = std::unique_ptr<Pixel[]>;
inline PixelMemory allocate_pixels(int count) {
  return std::make_unique_for_overwrite<Pixel[]>(static_cast<std::size_t>(count));
}
// NOLINTEND(modernize-avoid-c-arrays)

/// It does not own its pixels, which follow one another row by row.
struct Image {
  Box box;
  Pixel* pixels = nullptr;

  [[nodiscard]] Pixel* at(int x, int y) const {
    const int index = (y - box.top) * box.width() + x - box.left;
    return pixels + index;
  }
};

/// The colour, premultiplied by `alpha` in place of its own.
constexpr Pixel pixel_of(view::Colour colour, unsigned alpha) {
  const auto channels = std::bit_cast<Pixel>(colour);
  const unsigned factor = alpha + (alpha >> 7U);
  return ((channels & 0xff00ffU) * factor >> 8U & 0xff00ffU) | ((channels & 0xff00U) * factor >> 8U & 0xff00U) |
         alpha << 24U;
}

void fill(Pixel* row, int count, Pixel pixel);
/// Lays one pixel over each of a row.
void blend(Pixel* row, int count, Pixel pixel);
/// Lays `source` over a row, at an opacity from 0 to 255.
void blend(Pixel* row, int count, const Pixel* source, unsigned opacity);
/// From two pictures of one thing, in black and in white, makes it in a colour.
void colourise(Pixel* row, int count, const Pixel* black, const Pixel* white, view::Colour colour);

}  // namespace gridcade::render
