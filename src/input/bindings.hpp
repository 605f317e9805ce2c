// Which control a button works, and which buttons work a control. The second is found by asking the first,
// so no text can name a key that does something else.
#pragma once

#include <span>
#include <vector>

#include "input/button.hpp"

namespace gridcade::input {

/// The controls that can be used at some moment. Where two have the same usual button, the earlier one gets it.
using ActiveControls = std::span<const Control* const>;

struct Match {
  const Control* control;
  PlayerId player = PlayerId::first;
};

class Bindings {
 public:
  /// Makes this the control's main button on its device. It comes before every usual button and every earlier
  /// choice, wherever the control is active. The control keeps its usual buttons too.
  void bind(std::string_view control_name, Button button);
  /// Enter, Esc and Tab stay as they are, so that the settings can always be reached again.
  static bool can_bind(const Button& button);

  [[nodiscard]] std::optional<Match> match(const Button& button, ActiveControls active) const;
  /// The main one first.
  [[nodiscard]] std::vector<Button> buttons_of(const Control& control, Device device, ActiveControls active) const;

 private:
  struct Choice {
    std::string control_name;
    Button button;
  };

  /// The latest first.
  std::vector<Choice> choices_;
};

/// The bindings as they stand at one moment, for texts that name keys.
struct Keymap {
  const Bindings* bindings = nullptr;
  ActiveControls active;
  Device device = Device::keyboard;

  /// Of the main button. Empty if the control has none here.
  [[nodiscard]] std::string label(const Control& control) const;
  [[nodiscard]] std::vector<std::string> labels(const Control& control) const;
};

}  // namespace gridcade::input
