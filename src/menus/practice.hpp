// The aids for practice: the hint, slow motion, and what the ghosts see.
#pragma once

#include "menus/preferences.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::menus {

// These are of the game or the replay that the tab shows.
Flow<Then> show_ghost(Page page, screens::GameTab* tab, std::size_t ghost);
/// It asks first, where the overlay would turn a game into practice.
Flow<Then> toggle_overlay(Page page, screens::GameTab* tab);
Menu practice_menu(screens::GameTab* tab, const screens::Shortcuts& shortcuts, Preferences* preferences);

}  // namespace gridcade::menus
