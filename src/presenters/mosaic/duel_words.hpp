// What the page says of a duel.
#pragma once

#include "games/mosaic/duel.hpp"
#include "ui/dialog.hpp"

namespace gridcade::mosaic {

ui::Stat score_in(const Duel& duel, PlayerId player);
ui::Note note_on_turn(const Duel& duel);
ui::Dialog outcome_of(const Duel& duel);

}  // namespace gridcade::mosaic
