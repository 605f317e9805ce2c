// What Mathmosaic's dialogs say.
#pragma once

#include "core/message.hpp"
#include "games/mosaic/state.hpp"
#include "ui/dialog.hpp"

namespace gridcade::mosaic {

inline constexpr Phrase full_name = N_("Mathmosaic: Vertex Nexus");
std::string credit();

ui::Dialog rules_dialog(Chains chains);
ui::Dialog summary_dialog(const State& state);
ui::Dialog journal_dialog(const State& state);
std::string correction_of(const Answers::Mistake& mistake, const Board& board);

ui::Stat score_in(const Duel& duel, PlayerId player);
ui::Note note_on_turn(const Duel& duel);
ui::Dialog outcome_of(const Duel& duel);

}  // namespace gridcade::mosaic
