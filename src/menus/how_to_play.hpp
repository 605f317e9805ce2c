// The dialog that explains the shown screen and lists its keys.
#pragma once

#include "flow/action.hpp"
#include "screens/screen.hpp"

namespace gridcade::menus {

Menu help_dialog(const screens::Screen& screen, const input::Keymap& keymap);

}  // namespace gridcade::menus
