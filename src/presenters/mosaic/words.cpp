#include "presenters/mosaic/words.hpp"

#include <ranges>

#include "presenters/mosaic/answer_pad.hpp"
#include "screens/presenter.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::mosaic {
namespace {

namespace palette = view::palette;

ui::Note note_of(const State& state, Reckoning reckoning) {
  return {view::account_of(state, reckoning), view::colour_of(state.board.vortex(reckoning.vertex))};
}

/// The newest first.
std::vector<ui::Note> journal_of(const State& state) {
  std::vector<ui::Note> notes;
  for (const Reckoning& reckoning : state.board.ledger().first(state.answers.shown()) | std::views::reverse)
    notes.push_back(note_of(state, reckoning));
  return notes;
}

void add_outcome(const State& state, const State& outcome, std::vector<ui::Note>& notes) {
  const std::size_t before = notes.size();
  const bool hides_results = state.options.asks_answers;
  for (const Reckoning& reckoning : outcome.board.ledger().subspan(outcome.shown_before)) {
    if (!hides_results) notes.push_back(note_of(outcome, reckoning));
    if (hides_results && !reckoning.charged_from)
      notes.push_back({view::question_of(outcome.board.vortex(reckoning.vertex)), palette::gold});
  }
  for (const VertexId vertex : all_vertices) {
    if (!outcome.board.open_blank(vertex) || state.board.open_blank(vertex)) continue;
    notes.push_back(
        {translate("{0} waits for a charge", {view::equation_of(outcome.board.vortex(vertex))}), palette::orange});
  }
  if (hides_results || outcome.latest().size() < 2) return;
  notes.insert(notes.begin() + static_cast<std::ptrdiff_t>(before),
               {translate("This move: {0}", {view::signed_text(outcome.score - state.score)}), palette::text});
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

std::vector<ui::Note> notes_on(const State& state, const State* outcome, bool is_live) {
  std::vector<ui::Note> notes;
  if (const std::optional<Answers::Mistake>& mistake = state.answers.mistake(); mistake && !is_live)
    notes.push_back({correction_of(*mistake, state.board), palette::orange});
  const bool is_introduced = is_live && !state.puzzle && !state.duel;
  if (is_introduced && state.board.tiles_laid() == 0) {
    notes.push_back({translate(full_name), palette::cyan});
    notes.push_back({credit(), palette::quiet});
    notes.push_back(
        {translate(state.options.has_clock ? N_("The clock starts with your first tile.")
                                           : N_("New here? The help has the rules in pictures, and a tutorial.")),
         palette::gold});
  } else if (is_introduced && state.board.tiles_laid() == 1) {
    notes.push_back(
        {translate("Lay tiles side by side. Where three meet, two numbers and a sign make a sum."), palette::text});
  }
  if (outcome != nullptr) add_outcome(state, *outcome, notes);
  if ((is_live && !notes.empty()) || state.moves_made() == 0) return notes;
  // The last move's, until the next is being tried.
  for (const Reckoning& reckoning : state.latest()) notes.push_back(note_of(state, reckoning));
  if (notes.empty() && !state.board.ledger().empty())
    notes.push_back({translate("Point at a light to see its sum."), palette::quiet});
  return notes;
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
