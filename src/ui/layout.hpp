// Shares the window between the board and the HUD, so that the board is as large as it can be.
#pragma once

#include "view/geometry.hpp"

namespace gridcade::ui {

/// Pixels to a point of the design: the screen's pixel ratio, and more in a large window.
float unit_for(view::Vec2 screen, float pixel_ratio);

/// The replay bar has two such rows, or three in a narrow window.
inline constexpr float bar_row_points = 38;

/// None of these overlap.
struct Layout {
  /// Whether the menu and the scores are columns beside the board, or else rows above it.
  bool flanked = false;
  view::Rect board;
  view::Rect menu;
  view::Rect scores;
  view::Rect replay_bar = {};
  view::Rect hints;
};

/// `board_shape` is the board's width and height, in cells.
Layout lay_out(view::Vec2 screen, float unit, view::Vec2 board_shape, bool with_replay_bar);

}  // namespace gridcade::ui
