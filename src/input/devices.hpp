// Turns what keys, gamepads, the wheel, pens and fingers do into intents.
#pragma once

#include <utility>

#include "input/bindings.hpp"
#include "input/gamepad.hpp"
#include "input/pointers.hpp"
#include "input/wheel.hpp"

namespace gridcade::input {

struct KeyUpEvent {
  std::string code;
};

/// A button has changed. What it means is decided only when its turn comes, since the one before may open a dialog.
struct ButtonSignal {
  Button button;
  ButtonPhase phase = ButtonPhase::pressed;
  /// Of a gamepad.
  std::optional<PlayerId> player = std::nullopt;
};
using Signal = std::variant<ButtonSignal, Point, Pinch>;
using Signals = std::vector<Signal>;

/// Whether the player has pressed something, rather than moved or let go.
bool is_press(const Signal& signal);

class Devices {
 public:
  explicit Devices(Device likeliest) : last_used_(likeliest) {}

  Signals take(const KeyEvent& key);
  static Signals take(const KeyUpEvent& key);
  Signals take(const GamepadEvent& state, double now_ms);
  Signals take(const WheelEvent& event);
  Signals take(const PointerEvent& event, Dragging dragging, float unit);
  /// For each frame.
  Signals judge_fingers(Dragging dragging, float unit);

  /// A release goes to the control that its button pressed, whatever is active by then.
  std::vector<Intent> intents_of(const Signal& signal, const Bindings& bindings, ActiveControls active);
  /// For when the page loses focus, and would never hear of the releases.
  std::vector<Intent> release_all();

  /// The latest of the directions whose buttons are down.
  [[nodiscard]] std::optional<Direction> held_direction() const;
  /// The pointer stands for touch alone: whoever has a mouse has keys too.
  [[nodiscard]] Device last_used() const { return last_used_; }

 private:
  struct Held {
    Device device;
    std::string code;
    std::optional<PlayerId> gamepad;
    Match match;
  };

  Device last_used_;
  std::vector<Held> held_;
  /// By the browser's index. The first that was seen is the first player's.
  std::vector<std::pair<int, Gamepad>> gamepads_;
  Wheel wheel_;
  Pointers pointers_;
};

}  // namespace gridcade::input
