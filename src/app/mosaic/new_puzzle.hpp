// A puzzle made from the position that is shown: to play, to send as a link, or to save.
#pragma once

#include "app/mosaic/actions.hpp"
#include "app/navigator.hpp"
#include "games/mosaic/state.hpp"

namespace gridcade::mosaic {

/// The moves that lead to a timeline's cursor, or to its end.
std::vector<Move> moves_before(Tick tick, const Timeline& timeline);

ui::Dialog new_puzzle_dialog(const play::Playback& playback);
void use_new_puzzle(OwnAction use, std::size_t moves, app::Navigator& navigator, app::Services& services);

}  // namespace gridcade::mosaic
