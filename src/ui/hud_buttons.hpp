// Where the HUD's buttons are. The renderer draws them there, and the input router finds them there.
#pragma once

#include <vector>
#include "ui/frame.hpp"

namespace gridcade::ui {

enum class Look : std::uint8_t { plain, chosen, main, unavailable, bare };

struct PlacedButton {
  view::Rect rect;
  const input::Control* control;
  std::optional<view::Icon> icon = std::nullopt;
  Phrase label = {};
  Look look = Look::plain;
  /// With none, the icon has the label's colour.
  std::optional<view::Colour> icon_colour = std::nullopt;
};

/// One for each game. They have emblems in place of icons.
std::vector<PlacedButton> tab_buttons(const Frame& frame);
/// All the others: the four of every screen, the main modes, the tray's tools and the replay bar's.
std::vector<PlacedButton> other_buttons(const Frame& frame);
/// Null if there is no button there, or it is unavailable.
const input::Control* control_at(const Frame& frame, view::Vec2 position);

/// The parts of the replay bar that are not buttons.
struct Scrubber {
  /// It has the times at its ends.
  view::Rect row;
  view::Rect track;
  /// Where a press takes hold of it.
  view::Rect grip;
  view::Rect speed;

  [[nodiscard]] Tick tick_at(view::Vec2 position, Tick length) const;
};
Scrubber scrubber_of(const Frame& frame);

}  // namespace gridcade::ui
