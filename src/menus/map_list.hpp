// The maps that one game can be played on: the built-in ones, as a path where it has a tour, and then the player's own.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::menus {

Flow<Then> show_maps(Page page, screens::GameTab* tab);
/// The one that the list marks as next.
Flow<> play_next_map(Page page, screens::GameTab* tab);
/// The chapters that the tour can start from.
Flow<Then> show_tour(Page page, screens::GameTab* tab);

}  // namespace gridcade::menus
