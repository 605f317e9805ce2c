// Shares the window between the board and the HUD, so that the board is as large as it can be.
#pragma once

#include "view/geometry.hpp"

namespace gridcade::ui {

/// Pixels to a point of the design: the screen's pixel ratio, more in a large window, and times the player's choice of
/// size as far as the window has room for it.
float unit_for(view::Vec2 screen, float pixel_ratio, float chosen_size);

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

  // With a tray.
  /// The first picture's place. The others follow in rows.
  view::Rect first_picture = {};
  std::size_t pictures_in_a_row = 1;
  float picture_pitch = 0;
  view::Rect tools = {};
  view::Rect notes = {};

  [[nodiscard]] view::Rect picture(std::size_t index) const;
  bool operator==(const Layout&) const = default;
};

struct Needs {
  /// The board's width and height, in cells.
  view::Vec2 board_shape;
  bool has_replay_bar = false;
  /// With none, there is no tray.
  std::size_t pictures = 0;
  bool has_tools = false;
};

Layout lay_out(view::Vec2 screen, float unit, const Needs& needs);

}  // namespace gridcade::ui
