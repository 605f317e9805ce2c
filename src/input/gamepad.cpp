#include "input/gamepad.hpp"

#include <cmath>
#include <utility>

namespace gridcade::input {
namespace {

constexpr double first_repeat_ms = 400;
constexpr double next_repeat_ms = 110;
constexpr float dead_zone = 0.5F;

std::optional<PadButton> nearest_direction(float x, float y) {
  if (x * x + y * y <= dead_zone * dead_zone) return std::nullopt;
  if (std::abs(x) > std::abs(y)) return x > 0 ? PadButton::right : PadButton::left;
  return y > 0 ? PadButton::down : PadButton::up;
}

/// A hat switch is one axis with eight positions, clockwise from up at −1 to 1. At rest it is on none of them.
std::optional<PadButton> hat_direction(float axis) {
  const float position = (axis + 1) * 3.5F;
  const float nearest = std::rint(position);
  const bool is_pushed = std::abs(position - nearest) < 0.1F && nearest >= 0 && nearest <= 7;
  if (!is_pushed) return std::nullopt;
  constexpr std::array clockwise{PadButton::up, PadButton::right, PadButton::down, PadButton::left};
  return clockwise[static_cast<std::size_t>(nearest) / 2];
}

}  // namespace

Gamepad::Buttons Gamepad::buttons_down(const GamepadEvent& state) {
  Buttons buttons(state.buttons);
  const auto add = [&](std::optional<PadButton> button) {
    if (button) buttons[std::to_underlying(*button)] = true;
  };
  const auto& axes = state.axes;
  add(nearest_direction(axes[0], axes[1]));
  if (state.is_standard) return buttons;
  // Only one of the pair is tried, since the first thing that a browser reports is a press.
  has_pad_axes_ = has_pad_axes_ || std::abs(axes[6]) < 0.1F || std::abs(axes[7]) < 0.1F;
  if (has_pad_axes_) add(nearest_direction(axes[6], axes[7]));
  add(hat_direction(axes[9]));
  return buttons;
}

std::vector<PadChange> Gamepad::update(const GamepadEvent& state, double now_ms) {
  using enum ButtonPhase;
  const Buttons before = std::exchange(down_, buttons_down(state));
  std::vector<PadChange> changes;
  for (std::size_t number = 0; number < button_count; ++number) {
    const auto button = static_cast<PadButton>(number);
    if (before[number] && !down_[number]) changes.insert(changes.begin(), {button, released});
    if (!down_[number] || (before[number] && now_ms < repeats_at_ms_[number])) continue;
    changes.push_back({button, before[number] ? repeated : pressed});
    repeats_at_ms_[number] = now_ms + (before[number] ? next_repeat_ms : first_repeat_ms);
  }
  return changes;
}

}  // namespace gridcade::input
