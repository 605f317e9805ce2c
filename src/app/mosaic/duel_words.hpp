// What the page says of a duel.
#pragma once

#include "core/on_demand.hpp"
#include "games/mosaic/duel.hpp"
#include "ui/dialog.hpp"

namespace gridcade::mosaic {

GRIDCADE_ON_DEMAND ui::Stat score_in(const Duel& duel, PlayerId player);
GRIDCADE_ON_DEMAND ui::Note note_on_turn(const Duel& duel);
GRIDCADE_ON_DEMAND ui::Dialog outcome_of(const Duel& duel);

}  // namespace gridcade::mosaic
