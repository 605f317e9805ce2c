// How the player has asked everything to look. It holds for the whole page.
#pragma once

#include <string>

#include "view/palette.hpp"

namespace gridcade::view {

enum class Theme : std::uint8_t { neon, colour_blind, high_contrast, light };

struct Style {
  Theme theme = Theme::neon;
  /// Reduced motion: nothing moves but what the game moves.
  bool is_calm = false;
};

const Style& style();
void set_style(Style chosen);

/// What the theme has in place of one of the palette's colours. Any other colour stays as it is.
Colour themed(Colour colour);
/// Of the theme's colours.
Colour blend(Colour from, Colour to, float share);
/// In the theme, as HTML and SVG take it.
std::string css_colour(Colour colour);

}  // namespace gridcade::view
