// The shipped puzzles, a chapter at a time, with the stars that the player has won.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

/// Puzzles are counted from 0.
void start_puzzle(screens::GameTab& tab, std::size_t index);
/// It opens where the player has got to.
Flow<Then> show_puzzle_list(Page page, screens::GameTab* tab);

}  // namespace gridcade::mosaic
