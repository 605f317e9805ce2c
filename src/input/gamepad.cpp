#include "input/gamepad.hpp"

#include <cmath>
#include <utility>

namespace gridcade::input {
namespace {

constexpr double first_repeat_ms = 400;
constexpr double next_repeat_ms = 110;
constexpr float dead_zone = 0.5F;
constexpr float tolerance = 0.1F;
/// A browser first reports a gamepad when it is pressed, so for this long an axis that has never rested is a press.
constexpr double first_press_ms = 200;

// Where an unknown layout may have its direction pad.
constexpr std::size_t pad_x = 6;
constexpr std::size_t pad_y = 7;
constexpr std::size_t hat = 9;

std::optional<PadButton> nearest_direction(float x, float y) {
  if (x * x + y * y <= dead_zone * dead_zone) return std::nullopt;
  if (std::abs(x) > std::abs(y)) return x > 0 ? PadButton::right : PadButton::left;
  return y > 0 ? PadButton::down : PadButton::up;
}

/// A hat switch is one axis with eight positions, clockwise from up at −1 to 1. At rest it is on none of them.
std::optional<PadButton> hat_direction(float axis) {
  const float position = (axis + 1) * 3.5F;
  const float nearest = std::rint(position);
  const bool is_pushed = std::abs(position - nearest) < tolerance && nearest >= 0 && nearest <= 7;
  if (!is_pushed) return std::nullopt;
  constexpr std::array clockwise{PadButton::up, PadButton::right, PadButton::down, PadButton::left};
  return clockwise[static_cast<std::size_t>(nearest) / 2];
}

}  // namespace

/// An axis that is missing, or is not for steering, is given as at rest.
std::array<float, 10> Gamepad::steering_axes(const GamepadEvent& state, double now_ms) {
  if (!first_report_ms_) first_report_ms_ = now_ms;
  const bool is_first_press = now_ms < *first_report_ms_ + first_press_ms;
  std::array<float, 10> values{};
  for (const std::size_t number : {0UZ, 1UZ, pad_x, pad_y, hat}) {
    const std::optional<float> value = state.axes[number];
    if (!value) continue;
    const float distance = std::abs(*value);
    const bool is_stick = number < pad_x;
    const bool rests = distance < (is_stick ? dead_zone : tolerance) || (number == hat && distance > 1 + tolerance);
    const bool is_switched = number == hat ? hat_direction(*value).has_value() : distance > 1 - tolerance;
    Axis& axis = axes_[number];
    axis.has_rested |= rests;
    axis.is_analogue |= !is_stick && !rests && !is_switched;
    if (!axis.is_analogue && (axis.has_rested || is_first_press)) values[number] = *value;
  }
  const bool has_pad = state.axes[pad_y] && (axes_[pad_x].has_rested || axes_[pad_y].has_rested);
  if (!has_pad) values[pad_x] = values[pad_y] = 0;
  return values;
}

Gamepad::Buttons Gamepad::buttons_down(const GamepadEvent& state, double now_ms) {
  Buttons buttons(state.buttons);
  const auto add = [&](std::optional<PadButton> button) {
    if (button) buttons[std::to_underlying(*button)] = true;
  };
  if (state.is_standard) {
    add(nearest_direction(state.axes[0].value_or(0), state.axes[1].value_or(0)));
    return buttons;
  }
  const auto axes = steering_axes(state, now_ms);
  add(nearest_direction(axes[0], axes[1]));
  add(nearest_direction(axes[pad_x], axes[pad_y]));
  add(hat_direction(axes[hat]));
  return buttons;
}

std::vector<PadChange> Gamepad::update(const GamepadEvent& state, double now_ms) {
  using enum ButtonPhase;
  const Buttons before = std::exchange(down_, buttons_down(state, now_ms));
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
