// A puzzle made from the position that is shown: to play, to send as a link, or to save.
#pragma once

#include "games/mosaic/state.hpp"
#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

/// The moves that lead to a timeline's cursor, or to its end.
std::vector<Move> moves_before(Tick tick, const Timeline& timeline);

Flow<Then> make_new_puzzle(Page page, screens::GameTab* tab, Outbox* outbox);

}  // namespace gridcade::mosaic
