#include "view/mosaic/colours.hpp"

#include <utility>

#include "view/style.hpp"

namespace gridcade::view {
namespace {

constexpr MosaicColours neon{.ground = palette::night,
                             .cell_line = palette::outline,
                             .cell = rgb(0x0d0f28),
                             .open_facet = rgb(0x2e3670),
                             .number = palette::white,
                             .idle_facet = rgb(0x151938),
                             .idle_symbol = rgb(0x4f578c),
                             .signs = {{rgb(0x5cf5bd), rgb(0x6cd0ff), rgb(0xf590ff), rgb(0xffb070)}},
                             .glass = {{rgb(0x1fe39a), rgb(0x2fb4ff), rgb(0xe95cff), rgb(0xff8a36)}},
                             .gold = rgb(0xffd02e),
                             .penalty = palette::coral,
                             .penalty_facet = rgb(0x260c1c)};

/// Blue against orange, each in two degrees of lightness.
constexpr MosaicColours colour_blind = [] {
  MosaicColours colours = neon;
  colours.signs = {{rgb(0x7fbcff), rgb(0xd8f0ff), rgb(0xff9a4d), rgb(0xffd9b0)}};
  colours.glass = {{rgb(0x4a9cff), rgb(0xb4e6ff), rgb(0xff8124), rgb(0xe8b8d4)}};
  colours.gold = rgb(0xfaee3c);
  colours.penalty_facet = rgb(0x241206);
  return colours;
}();

constexpr MosaicColours high_contrast = [] {
  MosaicColours colours = neon;
  colours.cell = rgb(0x000001);
  colours.open_facet = rgb(0x3c3c4c);
  colours.idle_facet = rgb(0x141419);
  colours.idle_symbol = rgb(0x8a8a9c);
  colours.glass = {{rgb(0x5cffb0), rgb(0x70dcff), rgb(0xff9cf5), rgb(0xffb066)}};
  colours.gold = rgb(0xffee00);
  colours.tile_line = rgb(0x8a8a9c);
  return colours;
}();

constexpr MosaicColours light{.ground = palette::night,
                              .cell_line = palette::outline,
                              .cell = rgb(0xfffffd),
                              .open_facet = rgb(0xcdd4f7),
                              .number = palette::text,
                              .idle_facet = rgb(0xe7e8f2),
                              .idle_symbol = rgb(0x989dbb),
                              .signs = {{palette::mint, palette::cyan, palette::magenta, palette::orange}},
                              .glass = {{rgb(0x17d18e), rgb(0x35aeff), rgb(0xe566fa), rgb(0xff8a36)}},
                              .gold = rgb(0xffbf00),
                              .penalty = palette::coral,
                              .penalty_facet = rgb(0xffe9ed)};

}  // namespace

const MosaicColours& mosaic_colours() {
  return *std::array{&neon, &colour_blind, &high_contrast, &light}[std::to_underlying(style().theme)];
}

const MosaicColours& paper_colours() {
  constexpr Colour black = rgb(0x000001);
  constexpr Colour white = rgb(0xfffffd);
  constexpr Colour grey = rgb(0xc8c8c8);
  static constexpr MosaicColours paper{.ground = white,
                                       .cell_line = black,
                                       .cell = white,
                                       .open_facet = rgb(0xececec),
                                       .number = black,
                                       .idle_facet = rgb(0xf8f8f8),
                                       .idle_symbol = rgb(0x8c8c8c),
                                       .signs = {{black, black, black, black}},
                                       .glass = {{grey, grey, grey, grey}},
                                       .gold = rgb(0x9a9a9a),
                                       .penalty = black,
                                       .penalty_facet = white,
                                       .tile_line = black};
  return paper;
}

Colour colour_of(const mosaic::Evaluation& evaluation) {
  if (evaluation.is_invalid()) return palette::coral;
  return evaluation.is_golden() ? palette::gold : mosaic_colours().signs[evaluation.symbols[1].kind];
}

}  // namespace gridcade::view
