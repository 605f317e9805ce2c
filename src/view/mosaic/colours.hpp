// The colours of a mosaic, in each theme and on paper.
#pragma once

#include <array>

#include "games/mosaic/scoring.hpp"
#include "view/palette.hpp"

namespace gridcade::view {

/// By operator, in the order + − × ÷.
struct OperatorColours {
  std::array<Colour, 4> colours;

  Colour operator[](mosaic::Edge::Kind sign) const {
    return colours[static_cast<std::size_t>(sign) - static_cast<std::size_t>(mosaic::Edge::Kind::plus)];
  }
};

struct MosaicColours {
  Colour ground;
  Colour cell_line;
  /// Of a free cell where a tile is likely to go.
  Colour cell;
  /// Of a facet that may still count, and of its number.
  Colour open_facet;
  Colour number;
  /// Of one that never will.
  Colour idle_facet;
  Colour idle_symbol;
  /// For text and lines on the facets and on the ground.
  OperatorColours signs;
  /// For lit triangles. These are bright in every theme, and take dark text.
  OperatorColours glass;
  Colour gold;
  Colour penalty;
  Colour penalty_facet;
  /// Round a tile, where its own colour does not set it off from the ground.
  Colour tile_line = {0, 0, 0, 0};
};

/// On lit triangles. They are none of the palette's, so they are the same in every theme.
inline constexpr Colour dark_on_glass = rgb(0x0a0c22);
inline constexpr Colour light_on_glass = rgb(0xfdfdff);

/// Of the player's theme.
const MosaicColours& mosaic_colours();
/// Greys that any printer can make.
const MosaicColours& paper_colours();

/// For a line of text about a vortex that has counted.
Colour colour_of(const mosaic::Evaluation& evaluation);

}  // namespace gridcade::view
