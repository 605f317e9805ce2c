#include "input/devices.hpp"

#include <algorithm>
#include <ranges>

#include "core/overloaded.hpp"

namespace gridcade::input {
namespace {

Signals signals_of(const Pointers::Output& output) {
  Signals signals;
  const Overloaded add{
      [&](Gesture gesture) { signals.emplace_back(ButtonSignal{button_of(gesture), ButtonPhase::tapped}); },
      [&](const auto& other) { signals.emplace_back(other); }};
  for (const auto& each : output) std::visit(add, each);
  return signals;
}

}  // namespace

bool is_press(const Signal& signal) {
  if (const auto* const point = std::get_if<Point>(&signal)) return point->phase == Point::Phase::pressed;
  const auto* const button = std::get_if<ButtonSignal>(&signal);
  return button != nullptr && button->phase != ButtonPhase::released;
}

Signals Devices::take(const KeyEvent& key) {
  last_used_ = Device::keyboard;
  using enum ButtonPhase;
  // A shortcut's key is often let go unreported.
  const ButtonPhase first = key.is_shortcut ? tapped : pressed;
  return {ButtonSignal{button_of(key), key.is_repeat ? repeated : first}};
}

Signals Devices::take(const KeyUpEvent& key) {
  return {ButtonSignal{{Device::keyboard, key.code}, ButtonPhase::released}};
}

Signals Devices::take(const GamepadEvent& state, double now_ms) {
  auto pad = std::ranges::find(gamepads_, state.index, &std::pair<int, Gamepad>::first);
  if (pad == gamepads_.end()) pad = gamepads_.emplace(pad, state.index, Gamepad());
  const PlayerId player = (pad - gamepads_.begin()) % 2 == 0 ? PlayerId::first : PlayerId::second;
  Signals signals;
  for (const auto& [button, phase] : pad->second.update(state, now_ms)) {
    last_used_ = Device::gamepad;
    signals.emplace_back(ButtonSignal{button_of(button), phase, player});
  }
  return signals;
}

Signals Devices::take(const WheelEvent& event) {
  const std::optional<Gesture> step = wheel_.turn(event);
  return step ? signals_of({*step}) : Signals();
}

Signals Devices::take(const PointerEvent& event, Dragging dragging, float unit) {
  if (event.phase == PointerEvent::Phase::down)
    last_used_ = event.kind == PointerEvent::Kind::mouse ? Device::keyboard : Device::pointer;
  return signals_of(pointers_.update(event, dragging, unit));
}

Signals Devices::judge_fingers(Dragging dragging, float unit) { return signals_of(pointers_.judge(dragging, unit)); }

std::vector<Intent> Devices::intents_of(const Signal& signal, const Bindings& bindings, ActiveControls active) {
  if (const auto* const point = std::get_if<Point>(&signal)) return {*point};
  if (const auto* const pinch = std::get_if<Pinch>(&signal)) return {*pinch};
  const auto& [button, phase, gamepad] = *std::get_if<ButtonSignal>(&signal);
  std::vector<Intent> intents;
  const auto held = std::ranges::find_if(held_, [&](const Held& each) {
    return each.device == button.device && each.code == button.code && each.gamepad == gamepad;
  });
  if (held != held_.end() && phase != ButtonPhase::repeated) {
    intents.emplace_back(Release{held->match.control});
    held_.erase(held);
  }
  std::optional<Match> match = phase == ButtonPhase::released ? std::nullopt : bindings.match(button, active);
  if (!match || (phase == ButtonPhase::repeated && !match->control->repeats)) return intents;
  match->player = gamepad.value_or(match->player);
  intents.emplace_back(Press{match->control, match->player, phase == ButtonPhase::repeated});
  if (phase == ButtonPhase::pressed) held_.push_back({button.device, button.code, gamepad, *match});
  if (phase == ButtonPhase::tapped) intents.emplace_back(Release{match->control});
  return intents;
}

std::vector<Intent> Devices::release_all() {
  std::vector<Intent> intents;
  for (const Held& held : std::exchange(held_, {})) intents.emplace_back(Release{held.match.control});
  return intents;
}

std::optional<Direction> Devices::held_direction() const {
  for (const Held& held : held_ | std::views::reverse) {
    if (held.match.control->direction) return held.match.control->direction;
  }
  return std::nullopt;
}

}  // namespace gridcade::input
