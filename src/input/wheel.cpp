#include "input/wheel.hpp"

#include <cmath>
#include <utility>

namespace gridcade::input {
namespace {

constexpr double pause_ms = 150;
/// A trackpad reports on every frame, which is quicker than a finger turns a wheel.
constexpr double quickest_notch_ms = 45;
constexpr float whole_notch_pixels = 50;
constexpr double step_of_a_flick_ms = 600;

}  // namespace

std::optional<Gesture> Wheel::turn(const WheelEvent& event) {
  if (event.pixels == 0) return std::nullopt;
  const std::optional<WheelEvent> last = std::exchange(last_, event);
  const double gap_ms = last ? event.time_ms - last->time_ms : pause_ms;
  const bool is_first = gap_ms >= pause_ms;
  is_even_ = is_first || (is_even_ && last && std::abs(last->pixels) == std::abs(event.pixels));
  const bool is_notch = is_even_ && (gap_ms >= quickest_notch_ms || std::abs(event.pixels) >= whole_notch_pixels);
  if (!is_notch && event.time_ms - last_step_ms_ < step_of_a_flick_ms) return std::nullopt;
  last_step_ms_ = event.time_ms;
  return event.pixels < 0 ? Gesture::wheel_up : Gesture::wheel_down;
}

}  // namespace gridcade::input
