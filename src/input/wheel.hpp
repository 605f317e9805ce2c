// From wheel events to steps. A notch may be reported as 4 pixels or as 120, and a trackpad's flick as sixty events,
// so it is the timing that tells them apart, and not the distance.
#pragma once

#include <optional>

#include "input/control.hpp"

namespace gridcade::input {

struct WheelEvent {
  /// Toward the user is positive.
  float pixels = 0;
  double time_ms = 0;
};

class Wheel {
 public:
  std::optional<Gesture> turn(const WheelEvent& event);

 private:
  std::optional<WheelEvent> last_;
  double last_step_ms_ = 0;
  /// Since the last pause, every event has been of one size, as a wheel's notches are.
  bool is_even_ = true;
};

}  // namespace gridcade::input
