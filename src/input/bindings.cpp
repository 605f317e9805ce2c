#include "input/bindings.hpp"

#include <algorithm>

namespace gridcade::input {
namespace {

std::vector<Button> usual_buttons(const Control& control, Device device) {
  std::vector<Button> buttons;
  for (const UsualKey& key : control.keys) {
    if (device == Device::keyboard && !key.name.empty() && key.is_listed) buttons.push_back(button_of(key));
  }
  for (const std::optional<PadButton>& button : control.pad) {
    if (device == Device::gamepad && button) buttons.push_back(button_of(*button));
  }
  if (device == Device::pointer && control.gesture) buttons.push_back(button_of(*control.gesture));
  return buttons;
}

std::optional<Match> match_usual_key(std::string_view name, ActiveControls active) {
  for (const Control* control : active) {
    for (const UsualKey& key : control->keys) {
      if (!name.empty() && key.name == name) return Match{control, control->player};
    }
  }
  return std::nullopt;
}

/// A usual key that goes by its character has no code of its own.
bool is_same_button(const Button& chosen, const Button& other) {
  return chosen.device == other.device && (other.code.empty() ? chosen.name == other.name : chosen.code == other.code);
}

}  // namespace

void Bindings::bind(std::string_view control_name, Button button) {
  std::erase_if(choices_, [&](const Choice& choice) {
    return choice.control_name == control_name && choice.button.device == button.device;
  });
  choices_.insert(choices_.begin(), {std::string(control_name), std::move(button)});
}

bool Bindings::can_bind(const Button& button) {
  constexpr std::array reserved{"enter", "escape", "tab", "shift", "control", "alt", "altgraph", "meta", "dead"};
  if (button.device == Device::gamepad) return true;
  return button.device == Device::keyboard && !button.name.starts_with("ctrl+") &&
         !std::ranges::contains(reserved, button.name);
}

std::optional<Match> Bindings::match(const Button& button, ActiveControls active) const {
  for (const Choice& choice : choices_) {
    if (!is_same_button(choice.button, button)) continue;
    const auto control = std::ranges::find(active, choice.control_name, &Control::name);
    if (control != active.end()) return Match{*control, (*control)->player};
  }
  if (button.device == Device::keyboard) {
    // A position comes before a character: AZERTY has Z where W steers, and Czech has + where 1 switches games.
    return match_usual_key(button.is_shifted_sign ? "" : button.code, active).or_else([&] {
      return match_usual_key(button.name, active);
    });
  }
  for (const Control* control : active) {
    const std::vector<Button> usual = usual_buttons(*control, button.device);
    if (std::ranges::contains(usual, button)) return Match{control};
  }
  return std::nullopt;
}

std::vector<Button> Bindings::buttons_of(const Control& control, Device device, ActiveControls active) const {
  std::vector<Button> buttons;
  const auto add_if_it_works = [&](const Button& button) {
    const std::optional<Match> found = match(button, active);
    const bool is_listed = std::ranges::contains(buttons, button.label, &Button::label);
    if (button.device == device && found && found->control == &control && !is_listed) buttons.push_back(button);
  };
  for (const Choice& choice : choices_) {
    if (choice.control_name == control.name) add_if_it_works(choice.button);
  }
  for (const Button& button : usual_buttons(control, device)) add_if_it_works(button);
  return buttons;
}

std::vector<std::string> Keymap::labels(const Control& control) const {
  std::vector<std::string> shown;
  // Fingers have nothing to label, and a tablet may have a keyboard.
  const bool has_only_keys = control.player == PlayerId::second;
  const Device labelled = device == Device::pointer || has_only_keys ? Device::keyboard : device;
  for (const Button& button : bindings->buttons_of(control, labelled, active)) shown.push_back(shown_label(button));
  return shown;
}

std::string Keymap::label(const Control& control) const {
  std::vector<std::string> all = labels(control);
  return all.empty() ? "" : std::move(all.front());
}

}  // namespace gridcade::input
