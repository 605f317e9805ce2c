// From a gamepad's state to presses and releases.
#pragma once

#include <bitset>
#include <vector>

#include "input/button.hpp"

namespace gridcade::input {

/// As the browser reports it, on every frame.
struct GamepadEvent {
  int index = 0;
  /// Otherwise the browser does not know its layout, and its direction pad may be on some axes.
  bool is_standard = true;
  /// A bit for each `PadButton`.
  std::uint32_t buttons = 0;
  std::array<float, 10> axes = {};
};

struct PadChange {
  PadButton button;
  ButtonPhase phase;
};

class Gamepad {
 public:
  std::vector<PadChange> update(const GamepadEvent& state, double now_ms);

 private:
  static constexpr std::size_t button_count = 16;
  using Buttons = std::bitset<button_count>;

  Buttons buttons_down(const GamepadEvent& state);

  Buttons down_;
  std::array<double, button_count> repeats_at_ms_ = {};
  /// Axes 6 and 7 are triggers on some gamepads, which rest at −1. Those of a direction pad rest at 0.
  bool has_pad_axes_ = false;
};

}  // namespace gridcade::input
