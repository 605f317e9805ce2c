// Devices whose layout the browser does not know, and whose axes may be anything.
#include <doctest/doctest.h>

#include "input/gamepad.hpp"

namespace gridcade::input {
namespace {

/// All of its axes are centred, but for one.
GamepadEvent joystick(std::size_t axis_count, std::size_t axis, float value) {
  GamepadEvent state{.is_standard = false};
  std::fill_n(state.axes.begin(), axis_count, 0.F);
  state.axes.at(axis) = value;
  return state;
}

/// Reports these states, a second apart, and tells whether the last one holds any button.
bool holds_after(std::initializer_list<GamepadEvent> states) {
  Gamepad pad;
  std::vector<PadChange> changes;
  for (double now_ms = 0; const GamepadEvent& state : states) changes = pad.update(state, now_ms += 1000);
  return std::ranges::any_of(changes, [](PadChange change) { return change.phase != ButtonPhase::released; });
}

TEST_CASE("a joystick's throttle on axis 6 never steers, if there is no axis 7") {
  CHECK(!holds_after({joystick(7, 6, -1)}));
  CHECK(!holds_after({joystick(7, 6, 0), joystick(7, 6, 1)}));
}

TEST_CASE("a joystick's axis that rests at its end holds nothing, and one that returns to its centre does") {
  for (const std::size_t axis : {0UZ, 1UZ, 6UZ, 7UZ, 9UZ}) {
    for (const float end : {-1.F, 1.F}) {
      CAPTURE(axis);
      const GamepadEvent pushed = joystick(10, axis, end);
      CHECK(!holds_after({pushed, pushed}));
      CHECK(holds_after({pushed, joystick(10, axis, 0), pushed, pushed}));
    }
  }
}

TEST_CASE("a joystick's throttle that slides through its centre is not taken for a direction pad") {
  for (const std::size_t axis : {6UZ, 7UZ, 9UZ})
    CHECK(!holds_after({joystick(10, axis, 0), joystick(10, axis, -0.3F), joystick(10, axis, -1)}));
}

}  // namespace
}  // namespace gridcade::input
