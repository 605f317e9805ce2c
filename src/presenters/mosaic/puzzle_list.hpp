// The shipped puzzles, as a path of chapters, with the stars that the player has won.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

/// Puzzles are counted from 0.
void start_puzzle(screens::GameTab& tab, std::size_t index);
/// The one that the list marks as next.
Flow<> start_due_puzzle(Page page, screens::GameTab* tab);
/// It opens where the player has got to.
Flow<Then> show_puzzle_list(Page page, screens::GameTab* tab);

}  // namespace gridcade::mosaic
