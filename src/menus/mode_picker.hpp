// The one place to choose what to play: suspended games, the modes that a game declares, and its options.
#pragma once

#include "flow/inbox.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::menus {

/// A row for each option of the game that is being played which is, or is not, for practice.
std::vector<ui::Choice> option_rows(screens::PlayScreen& screen, bool for_practice, Menu& menu);

/// What choosing one of the tab's modes does.
Action action_of(Page page, screens::GameTab* tab, const screens::ModeOffer& mode);
Flow<Then> show_modes(Page page, screens::GameTab* tab, Inbox* inbox);

}  // namespace gridcade::menus
