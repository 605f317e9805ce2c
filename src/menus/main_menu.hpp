// All that has no button in the HUD.
#pragma once

#include "screens/navigator.hpp"

namespace gridcade::menus {

/// Adds those that the shortcuts offer. Each does what its shortcut does.
void add_items(std::span<const screens::MenuItem> items, const screens::Shortcuts& shortcuts, Menu& menu);
/// For the screen that the tab shows, with at most eight entries.
Menu main_menu(screens::GameTab& tab, const screens::Shortcuts& shortcuts);
/// A gamepad cannot press the HUD's tabs and buttons, so its menu has them too.
void add_hud_buttons(const screens::Navigator& navigator, const screens::Shortcuts& shortcuts, Menu& menu);

}  // namespace gridcade::menus
