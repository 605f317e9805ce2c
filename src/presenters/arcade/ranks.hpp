// Named ranks for a score. bench/ranks.cpp measures them, and docs/pacman.md gives the method.
#pragma once

#include "games/arcade/state.hpp"
#include "screens/daily_rank.hpp"

namespace gridcade::arcade {

/// Adds the rank's badge and name, and the way to the next one. A game on a player's own map has none, and neither
/// has one without deaths.
void add_rank(const State& state, ui::Dialog& ending);

/// A daily game is ranked against the same bots, on its own board and seed.
screens::DailyOffer daily_offer(const DailySeries& series);

}  // namespace gridcade::arcade
