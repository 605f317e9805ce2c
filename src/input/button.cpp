#include "input/button.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "core/utf8.hpp"

namespace gridcade::input {
namespace {

struct KeyFacts {
  std::string_view code;
  std::string_view name;
  std::string_view label;
};

/// All but the letters and the digits, on a US keyboard.
constexpr auto us_keys = std::to_array<KeyFacts>({{"ArrowUp", "arrowup", "↑"},
                                                  {"ArrowDown", "arrowdown", "↓"},
                                                  {"ArrowLeft", "arrowleft", "←"},
                                                  {"ArrowRight", "arrowright", "→"},
                                                  {"Space", "space", "Space"},
                                                  {"Escape", "escape", "Esc"},
                                                  {"PageUp", "pageup", "PgUp"},
                                                  {"PageDown", "pagedown", "PgDn"},
                                                  {"Comma", ",", ","},
                                                  {"Period", ".", "."},
                                                  {"Minus", "-", "−"},
                                                  {"", "ctrl+z", "Ctrl+Z"},
                                                  {"", "ctrl+y", "Ctrl+Y"}});

constexpr std::array pad_labels{"A",      "B",     "X",  "Y",  "LB", "RB", "LT", "RT",
                                "Select", "Start", "LS", "RS", "↑",  "↓",  "←",  "→"};

const KeyFacts* facts_by(std::string_view KeyFacts::* member, std::string_view value) {
  const auto found = std::ranges::find(us_keys, value, member);
  return found == us_keys.end() || value.empty() ? nullptr : &*found;
}

std::string with_first_letter(std::string text, char from, char to) {
  if (!text.empty() && text.front() >= from && text.front() < from + 26)
    text.front() = static_cast<char>(text.front() - from + to);
  return text;
}
std::string lower_cased(std::string text) { return with_first_letter(std::move(text), 'A', 'a'); }

std::string name_on_us_keyboard(std::string_view code) {
  if (const KeyFacts* const facts = facts_by(&KeyFacts::code, code)) return std::string(facts->name);
  if (code.starts_with("Digit")) return std::string(code.substr(5));
  return code.starts_with("Key") ? lower_cased(std::string(code.substr(3))) : "";
}

std::string label_for(const std::string& name) {
  const KeyFacts* const facts = facts_by(&KeyFacts::name, name);
  return facts != nullptr ? std::string(facts->label) : with_first_letter(name, 'a', 'A');
}

/// Greek, Cyrillic and the scripts after them, where no key types the letters that the usual keys name.
bool is_other_script(std::string_view typed) { return !typed.empty() && take_character(typed) >= U'\u0370'; }

}  // namespace

Button button_of(const KeyEvent& key) {
  std::string name = key.typed == " " ? "space" : key.typed;
  if (is_other_script(name)) name = name_on_us_keyboard(key.code);
  if (key.is_shortcut) {
    name = "ctrl+" + (name == "z" && key.has_shift ? "y" : name);
    return {Device::keyboard, name, name, label_for(name)};
  }
  // A digit's key is called by its digit, whatever it types without Shift.
  const std::string label = label_for(key.code.starts_with("Digit") ? key.code.substr(5) : name);
  return {Device::keyboard, key.code.empty() ? name : key.code, name, label.empty() ? key.code : label,
          key.code.starts_with("Digit") && key.has_shift && name != key.code.substr(5)};
}

Button button_of(PadButton button) {
  const std::size_t number = std::to_underlying(button);
  return {Device::gamepad, std::to_string(number), {}, pad_labels[number]};
}

Button button_of(Gesture gesture) { return {Device::pointer, std::to_string(std::to_underlying(gesture))}; }

Button button_of(UsualKey key) {
  const std::string name = name_on_us_keyboard(key.name);
  if (!name.empty()) return {Device::keyboard, std::string(key.name), name, label_for(name)};
  return {Device::keyboard, {}, std::string(key.name), label_for(std::string(key.name))};
}

Button stored_key(std::string code, std::string label) {
  const KeyFacts* const facts = facts_by(&KeyFacts::label, label);
  std::string name = facts != nullptr ? std::string(facts->name) : lower_cased(label);
  return {Device::keyboard, std::move(code), std::move(name), std::move(label)};
}

std::string shown_label(const Button& button) {
  // It is the one key with nothing printed on it.
  return button.label == "Space" ? translate("Space") : button.label;
}

}  // namespace gridcade::input
