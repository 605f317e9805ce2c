// The maps that one game can be played on: the built-in ones, and then the player's own.
#pragma once

#include "menus/your_games.hpp"

namespace gridcade::menus {

/// Where the game has a tour, it opens at the chapter of the map that is being played.
Flow<Then> show_maps(Page page, screens::GameTab* tab, Inbox* inbox, YourGames* your_games);

}  // namespace gridcade::menus
