// From the mouse, pens and fingers to clicks, swipes and pinches.
#pragma once

#include <vector>

#include "input/intent.hpp"

namespace gridcade::input {

/// As the browser reports it. web/input.js knows the enumerations by number.
struct PointerEvent {
  enum class Phase : std::uint8_t { moved, down, up, gone };
  enum class Kind : std::uint8_t { mouse, touch, pen };
  enum class Button : std::uint8_t { main, middle, secondary };

  Phase phase = Phase::moved;
  view::Vec2 position;
  Kind kind = Kind::mouse;
  int id = 0;
  Button button = Button::main;
  bool has_ctrl = false;
};

/// What a finger or a pen does as it moves.
enum class Dragging : std::uint8_t { swipes, points };

class Pointers {
 public:
  using Output = std::vector<std::variant<Point, Pinch, Gesture>>;

  /// `unit` is the pixels to a point.
  Output update(const PointerEvent& event, Dragging dragging, float unit);
  /// Each finger's move is an event of its own, so with two down they are judged together, once a frame.
  Output judge(Dragging dragging, float unit);

 private:
  struct Finger {
    int id = 0;
    view::Vec2 position;
    /// Where it was at the last swipe or pinch, or as the last finger came down.
    view::Vec2 anchor;
    std::optional<Direction> last_swipe = std::nullopt;
  };
  enum class State : std::uint8_t { tapping, dragging, swiping, pinching };

  Output update_mouse(const PointerEvent& event);
  void become(State state, Output& output);
  void find_swipes(float unit, Output& output);
  void drop_anchors();

  std::vector<Finger> fingers_;
  State state_ = State::tapping;
  /// Where the mouse was, while its middle button is down.
  std::optional<view::Vec2> dragged_from_;
};

}  // namespace gridcade::input
