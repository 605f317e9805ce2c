#include "render/canvas/pixels.hpp"

#include <bit>
#include <cstring>

namespace gridcade::render {
namespace {

// Three views of four pixels.
using Pixels [[gnu::vector_size(16)]] = Pixel;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;
using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

constexpr Pixel opaque = 0xff000000U;

Pixels load(const Pixel* from) {
  Pixels four{};
  std::memcpy(&four, from, sizeof four);
  return four;
}

/// Replaces a row's pixels by `change(index, pixels)`, four at a time.
void transform(Pixel* row, int count, auto change) {
  const auto store = [row](int index, Pixels four) { std::memcpy(row + index, &four, sizeof four); };
  int index = 0;
  for (; index + 4 <= count; index += 4) store(index, change(index, load(row + index)));
  if (index >= count) return;
  const Pixels old = load(row + index);
  store(index, Pixels{0, 1, 2, 3} < static_cast<Pixel>(count - index) ? change(index, old) : old);
}

/// Multiplies channels by factors, in 256ths. Red and blue have one in each half of `even`, green and alpha in `odd`.
Pixels scaled(Pixels four, Pixels even, Pixels odd) {
  const auto halves = std::bit_cast<Halves>(four);
  return std::bit_cast<Pixels>((halves & 0xff) * std::bit_cast<Halves>(even) >> 8 |
                               ((halves >> 8) * std::bit_cast<Halves>(odd) & 0xff00));
}

/// From 255ths to 256ths, so that full strength changes nothing.
Pixels factor_of(Pixels bytes) { return bytes + (bytes >> 7U & 0x10001U); }

Pixels faded(Pixels four, Pixels opacity) {
  const Pixels factor = factor_of(opacity | opacity << 16U);
  return scaled(four, factor, factor);
}

/// A glow adds more light than it hides, so the sum may pass white.
Pixels sum(Pixels a, Pixels b) {
  return std::bit_cast<Pixels>(__builtin_elementwise_add_sat(std::bit_cast<Bytes>(a), std::bit_cast<Bytes>(b)));
}

Pixels over(Pixels ground, Pixels source) { return sum(faded(ground, ~source >> 24U), source) | opaque; }

}  // namespace

void fill(Pixel* row, int count, Pixel pixel) {
  transform(row, count, [=](int /*index*/, Pixels /*old*/) { return Pixels{} + pixel; });
}

void blend(Pixel* row, int count, Pixel pixel) {
  transform(row, count, [=](int /*index*/, Pixels old) { return over(old, Pixels{} + pixel); });
}

void blend(Pixel* row, int count, const Pixel* source, unsigned opacity) {
  if (opacity == 255) {
    transform(row, count, [=](int index, Pixels old) { return over(old, load(source + index)); });
  } else {
    transform(row, count,
              [=](int index, Pixels old) { return over(old, faded(load(source + index), Pixels{} + opacity)); });
  }
}

void colourise(Pixel* row, int count, const Pixel* black, const Pixel* white, view::Colour colour) {
  const Pixels channels = Pixels{} + std::bit_cast<Pixel>(colour);
  const Pixels even = factor_of(channels & 0xff00ffU);
  const Pixels odd = factor_of(channels >> 8U & 0xff00ffU);
  transform(row, count, [=](int index, Pixels /*old*/) {
    // No channel is darker in white than in black, so nothing is borrowed or carried between them.
    return load(black + index) + scaled(load(white + index) - load(black + index), even, odd);
  });
}

}  // namespace gridcade::render
