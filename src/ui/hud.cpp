#include "ui/hud.hpp"

#include "input/controls.hpp"

namespace gridcade::ui {

std::vector<KeyRow> key_hints(const Hud& hud) {
  if (hud.keymap->device == input::Device::pointer) return {{{}, translate(hud.touch_hint)}};
  std::vector<KeyRow> rows;
  const auto add = [&](const Hint& hint) {
    KeyRow row{{}, translate(hint.meaning)};
    for (const input::Control* control : hint.controls) {
      if (control == nullptr) continue;
      std::string key = hud.keymap->label(*control);
      if (!key.empty()) row.keys.push_back(std::move(key));
    }
    if (!row.keys.empty()) rows.push_back(std::move(row));
  };
  for (const Hint& hint : hud.hints) add(&hint == hud.hints.begin() ? hud.prompt.value_or(hint) : hint);
  add({{&input::control::help}, N_("All keys")});
  return rows;
}

}  // namespace gridcade::ui
