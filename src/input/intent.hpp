// What a player means, whatever device they say it with.
#pragma once

#include <variant>

#include "input/control.hpp"
#include "view/geometry.hpp"

namespace gridcade::input {

struct Press {
  const Control* control;
  PlayerId player = PlayerId::first;
  /// Sent again because its button is being held.
  bool is_repeat = false;
};

struct Release {
  const Control* control;
};

/// The mouse, a pen or one finger.
struct Point {
  /// A secondary press is a right click. A cancelled one has turned into a swipe or a pinch, or has left the page.
  enum class Phase : std::uint8_t { moved, pressed, secondary, released, cancelled };

  Phase phase = Phase::moved;
  /// In the canvas's pixels, as is every position and size on the screen.
  view::Vec2 position;
  bool is_touch = false;
  /// A mouse clicks as it goes down, while a ghost is still under it. A finger does as it lifts, unless it has moved.
  bool is_click = false;
};

/// Two fingers, or a drag with the middle button.
struct Pinch {
  view::Vec2 shift;
  float factor = 1;
};

using Intent = std::variant<Press, Release, Point, Pinch>;

}  // namespace gridcade::input
