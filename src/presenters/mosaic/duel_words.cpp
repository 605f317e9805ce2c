#include "presenters/mosaic/duel_words.hpp"
#include "screens/presenter.hpp"

namespace gridcade::mosaic {

ui::Stat score_in(const Duel& duel, PlayerId player) {
  ui::Stat score = ui::player_score(duel.scores, player, duel.turn == player);
  if (duel.opponent != Opponent::person) score.label = player == PlayerId::first ? N_("YOU") : N_("THE BOT");
  return score;
}

ui::Note note_on_turn(const Duel& duel) {
  const view::Colour colour = duel.turn == PlayerId::first ? view::palette::gold : view::palette::cyan;
  if (duel.opponent == Opponent::person) return {translate("It is player {0}'s turn.", {number_of(duel.turn)}), colour};
  return {translate(duel.is_bots_turn() ? N_("It is the bot's turn.") : N_("It is your turn.")), colour};
}

ui::Dialog outcome_of(const Duel& duel) {
  ui::Dialog dialog = screens::outcome_of_match(duel.scores);
  const auto [own, bots] = duel.scores;
  if (duel.opponent != Opponent::person && own != bots)
    dialog.heading = translate(own > bots ? N_("YOU WIN") : N_("THE BOT WINS"));
  dialog.facts = {score_in(duel, PlayerId::first), score_in(duel, PlayerId::second)};
  return dialog;
}

}  // namespace gridcade::mosaic
