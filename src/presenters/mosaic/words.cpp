#include "presenters/mosaic/words.hpp"

#include <ranges>

#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/notes.hpp"
#include "screens/presenter.hpp"
#include "view/mosaic/accounts.hpp"

namespace gridcade::mosaic {
namespace {

namespace palette = view::palette;

/// The newest first.
std::vector<ui::Note> journal_of(const State& state) {
  std::vector<ui::Note> notes;
  for (const Reckoning& reckoning : state.board.ledger().first(state.answers.shown()) | std::views::reverse)
    notes.push_back(note_of(state, reckoning));
  return notes;
}

}  // namespace

std::string credit() { return translate("A game by Ondřej Škubala and Jan Souhrada."); }

ui::Dialog summary_dialog(const State& state) {
  const Tally tally = tally_of(state.board);
  const Phrase stop = state.supply.size() == 0 ? N_("OUT OF TILES") : N_("TIME IS UP");
  ui::Dialog dialog{
      .heading = translate(state.board.tiles_laid() == cell_count ? N_("THE BOARD IS FULL") : stop),
      .accent = palette::mint,
      .facts = {{N_("SCORE"), state.score}, {N_("GOLDEN"), tally.golden}},
      .paragraphs = {translate("{0}, {1} and {2}. The largest result was {3}.",
                               {translate_plural("{0} tile", "{0} tiles", state.board.tiles_laid()),
                                translate_plural("{0} sum", "{0} sums", tally.equations),
                                translate_plural("{0} step of chains", "{0} steps of chains", tally.chain_steps),
                                Insert::grouped(tally.largest_result)})}};
  if (state.options.asks_answers) add_answers(state.answers, dialog);
  return dialog;
}

ui::Dialog journal_dialog(const State& state) {
  return {.heading = translate("SUMS"),
          .paragraphs = {translate(state.answers.shown() == 0
                                       ? N_("There are none yet.")
                                       : N_("The newest come first. An arrow marks a step of a chain."))},
          .lines = journal_of(state),
          .buttons = {{translate("Close")}}};
}

std::string correction_of(const Answers::Mistake& mistake, const Board& board) {
  const Answer right = right_answer(board.vortex(mistake.vertex));
  if (!mistake.given)
    return translate("It leaves no remainder. The result is {0}.", {Insert::grouped(right.value_or(0))});
  const Insert given = Insert::grouped(*mistake.given);
  return right ? translate("The result is {0}, not {1}.", {Insert::grouped(*right), given})
               : translate("It is not {0}: this division leaves a remainder.", {given});
}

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
  if (duel.opponent != Opponent::person && own < bots) dialog.portrait.reset();
  dialog.facts = {score_in(duel, PlayerId::first), score_in(duel, PlayerId::second)};
  return dialog;
}

}  // namespace gridcade::mosaic
