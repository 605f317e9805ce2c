// The dialogs that offer choices.
#pragma once

#include "app/navigator.hpp"
#include "app/preferences.hpp"

namespace gridcade::app {

/// Everything, for those with no keyboard or no room for buttons.
ui::Dialog main_menu(Navigator& navigator);
ui::Dialog editor_menu(GridSize size);
ui::Dialog practice_dialog(Navigator& navigator, const Preferences& preferences);
ui::Dialog settings_dialog(const Preferences& preferences);
ui::Dialog sharing_dialog(const Recording& recording);

/// Adds a row for each of a game's options that is, or is not, for practice.
void add_options(const GameKind& kind, const Setup& chosen, bool for_practice, ui::Dialog& dialog);

}  // namespace gridcade::app
