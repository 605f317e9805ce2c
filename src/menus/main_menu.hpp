// All that has no button in the HUD.
#pragma once

#include "menus/preferences.hpp"
#include "screens/navigator.hpp"

namespace gridcade::menus {

/// For the screen that is shown. It lists only what that screen's shortcuts offer, and does what they do.
Menu main_menu(const screens::Navigator& navigator, const screens::Shortcuts& shortcuts,
               const Preferences& preferences);

}  // namespace gridcade::menus
