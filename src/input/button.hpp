// A key, a gamepad's button or a gesture, in the one form that bindings go by.
#pragma once

#include <string>

#include "input/control.hpp"

namespace gridcade::input {

/// As the browser reports it.
struct KeyEvent {
  /// The key's position, by its name on a US keyboard: "KeyW", "Space".
  std::string code;
  /// What it types in lower case, or its name: "z", " ", "arrowleft".
  std::string typed;
  /// Ctrl or Command is down.
  bool is_shortcut = false;
  bool has_shift = false;
  bool is_repeat = false;
};

/// A tap is a press and its release at once, as of a gesture.
enum class ButtonPhase : std::uint8_t { pressed, repeated, released, tapped };

struct Button {
  Device device = Device::keyboard;
  /// Which one it is on its device.
  std::string code;
  /// What the usual keys know it by, besides its code.
  std::string name = {};
  /// What is printed on it.
  std::string label = {};
  /// Shift has made a digit's key type a sign, such as the = of a German keyboard.
  bool is_shifted_sign = false;

  bool operator==(const Button&) const = default;
};

Button button_of(const KeyEvent& key);
Button button_of(PadButton button);
Button button_of(Gesture gesture);
/// Of a usual key, or of a stored one. Whatever is not known of it is taken from a US keyboard.
Button button_of(UsualKey key);
Button stored_key(std::string code, std::string label);

/// Its label in the player's language.
std::string shown_label(const Button& button);

}  // namespace gridcade::input
