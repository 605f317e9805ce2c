// The dialogs that offer choices.
#pragma once

#include "app/navigator.hpp"
#include "app/preferences.hpp"

namespace gridcade::app {

/// All that has no button in the HUD.
ui::Dialog main_menu(Navigator& navigator, const Preferences& preferences);
ui::Dialog editor_menu(GridSize size, const Preferences& preferences);
ui::Dialog practice_dialog(Navigator& navigator, const Preferences& preferences);
ui::Dialog settings_dialog(const Preferences& preferences);
ui::Dialog sharing_dialog(const Recording& recording);

/// A row for each of a game's options that is, or is not, for practice.
std::vector<ui::Choice> option_rows(const GameKind& kind, const Setup& chosen, bool for_practice);
/// The row that switches between the games.
ui::Choice game_row(const Navigator& navigator, ui::Then then);

}  // namespace gridcade::app
