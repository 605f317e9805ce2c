// Named ranks for a score. bench/ranks.cpp measures them, and docs/pacman.md gives the method.
#pragma once

#include "games/arcade/state.hpp"
#include "ui/dialog.hpp"

namespace gridcade::arcade {

/// Adds the rank's badge and name, and the way to the next one. A game on a player's own map has none, and neither
/// has one without deaths.
void add_rank(const State& state, ui::Dialog& ending);

}  // namespace gridcade::arcade
