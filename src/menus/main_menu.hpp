// All that has no button in the HUD.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::menus {

/// Adds those that the shortcuts offer. Each does what its shortcut does.
void add_items(std::span<const screens::MenuItem> items, const screens::Shortcuts& shortcuts, Menu& menu);
/// For the screen that the tab shows, with at most eight entries.
Menu main_menu(screens::GameTab& tab, const screens::Shortcuts& shortcuts);

}  // namespace gridcade::menus
