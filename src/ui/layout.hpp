// Shares the window between the board and the HUD, so that the board is as large as it can be.
#pragma once

#include <optional>

#include "view/geometry.hpp"

namespace gridcade::ui {

/// Pixels to a point of the design: the screen's pixel ratio, more in a large window, and times the player's choice of
/// size as far as the window has room for it.
float unit_for(view::Vec2 screen, float pixel_ratio, float chosen_size);

/// The replay bar has two such rows, or three in a narrow window.
inline constexpr float bar_row_points = 38;

/// One of `count` equal parts of a row.
view::Rect part_of(view::Rect row, std::size_t index, std::size_t count, float space);

/// A row or a column of equal buttons.
struct Strip {
  view::Rect first;
  view::Vec2 pitch;

  [[nodiscard]] view::Rect at(std::size_t index) const {
    return view::Rect::at(first.min + pitch * static_cast<float>(index), first.size());
  }
  bool operator==(const Strip&) const = default;
};

/// None of these overlap.
struct Layout {
  // These depend on the window alone.
  std::optional<view::Rect> brand = std::nullopt;
  Strip tabs = {};
  /// Only where there is room.
  std::optional<Strip> main_modes = std::nullopt;
  Strip buttons = {};
  view::Rect hints = {};

  view::Rect caption = {};
  view::Rect board = {};
  /// An ending has the result in its dialog.
  std::optional<view::Rect> scores = std::nullopt;
  view::Rect replay_bar = {};
  /// For the dialog of an ending or a question.
  view::Rect dialog = {};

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
  /// The board makes room for its dialog, and stays in sight.
  bool has_ending = false;
  std::size_t tabs = 3;
};

Layout lay_out(view::Vec2 screen, float unit, const Needs& needs);

}  // namespace gridcade::ui
