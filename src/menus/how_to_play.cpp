#include "menus/how_to_play.hpp"

namespace gridcade::menus {

Menu help_dialog(const screens::Screen& screen, const input::Keymap& keymap) {
  Menu help{{.heading = translate("HOW TO PLAY"),
             .paragraphs = {translate(screen.instructions())},
             .buttons = {{translate("Got it")}}}};

  if (keymap.device == input::Device::pointer) {
    help.dialog.paragraphs.push_back(translate(screen.touch_help()));
    return help;
  }
  for (const input::Control* control : keymap.active) {
    ui::KeyRow row{keymap.labels(*control), translate(control->label)};
    if (!row.keys.empty()) help.dialog.keys.push_back(std::move(row));
  }
  return help;
}

}  // namespace gridcade::menus
