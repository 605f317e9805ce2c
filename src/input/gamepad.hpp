// From a gamepad's state to presses and releases.
#pragma once

#include <array>
#include <bitset>
#include <optional>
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
  /// Nothing for those that the device lacks.
  std::array<std::optional<float>, 10> axes = {};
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

  /// What one axis of an unknown layout has shown itself to be. A throttle, a pedal or a trigger rests at its end.
  struct Axis {
    bool has_rested = false;
    /// It has been between the positions that a switch has.
    bool is_analogue = false;
  };

  Buttons buttons_down(const GamepadEvent& state, double now_ms);
  std::array<float, 10> steering_axes(const GamepadEvent& state, double now_ms);

  Buttons down_;
  std::array<double, button_count> repeats_at_ms_ = {};
  std::array<Axis, 10> axes_ = {};
  std::optional<double> first_report_ms_;
};

}  // namespace gridcade::input
