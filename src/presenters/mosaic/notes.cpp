#include "presenters/mosaic/notes.hpp"

#include "core/message.hpp"
#include "games/mosaic/pairs.hpp"
#include "view/mosaic/accounts.hpp"
#include "view/mosaic/colours.hpp"

namespace gridcade::mosaic {
namespace {

std::int64_t points_of_last_move(const State& state) {
  std::int64_t points = 0;
  for (const Reckoning& reckoning : state.latest()) points += state.board.vortex(reckoning.vertex).points;
  return points;
}

/// With asked answers, the latest vortices are those of one answer, and not of a whole move.
ui::Note heading_of_last_move(const State& state) {
  if (state.options.asks_answers) return {translate("Before this:"), view::palette::quiet};
  return {translate("Last move: {0}", {view::signed_text(points_of_last_move(state))}), view::palette::quiet};
}

Phrase why_no_sum(const State& state, CellId cell) {
  if (state.board.tiles_laid() == 0) return N_("A sum takes three tiles. Lay this one anywhere.");
  if (state.board.tiles_laid() == 1) return N_("A sum takes three tiles. Lay this one beside the first.");
  if (state.board.company_of(cell) < 2) return N_("A sum takes three tiles at one corner.");
  if (!pair_beside(state, cell)) return N_("No tile can make a sum here. Look for a dashed triangle.");
  return N_("No corner has two numbers and a sign. Try turning the tile.");
}

ui::Note heading_of_preview(const State& state, const State& outcome) {
  const bool counts = outcome.board.ledger().size() > state.board.ledger().size();
  if (!counts) return {translate("This move: 0, no sum"), view::palette::text};
  if (state.options.asks_answers) return {translate("This move:"), view::palette::text};
  const std::int64_t points = outcome.score - state.score;
  return {translate("This move: {0}", {view::signed_text(points)}),
          points < 0 ? view::palette::coral : view::palette::gold};
}

}  // namespace

ui::Note note_of(const State& state, Reckoning reckoning) {
  return {view::account_of(state, reckoning), view::colour_of(state.board.vortex(reckoning.vertex))};
}

std::vector<ui::Note> notes_on_preview(const State& state, const State& outcome) {
  std::vector notes{heading_of_preview(state, outcome)};
  for (const Reckoning& reckoning : outcome.board.ledger().subspan(state.board.ledger().size())) {
    if (!state.options.asks_answers) {
      notes.push_back(note_of(outcome, reckoning));
    } else if (!reckoning.charged_from) {
      notes.push_back({view::question_of(outcome.board.vortex(reckoning.vertex)), view::palette::gold});
    }
  }
  for (const VertexId vertex : all_vertices) {
    if (!outcome.board.open_blank(vertex) || state.board.open_blank(vertex)) continue;
    notes.push_back(
        {translate("{0} waits for a charge", {view::equation_of(outcome.board.vortex(vertex))}), view::palette::text});
  }
  if (notes.size() == 1)
    notes.push_back({translate(why_no_sum(state, outcome.laid.value_or(CellId{}))), view::palette::quiet});
  if (!state.latest().empty() && !state.options.asks_answers) notes.push_back(heading_of_last_move(state));
  return notes;
}

std::vector<ui::Note> notes_on_last_move(const State& state) {
  if (state.moves_made() == 0 || (state.latest().empty() && state.options.asks_answers)) return {};
  std::vector notes{heading_of_last_move(state)};
  for (const Reckoning& reckoning : state.latest()) notes.push_back(note_of(state, reckoning));
  if (state.board.tiles_laid() < 3 && !state.puzzle)
    notes.push_back({translate("A sum takes three tiles at one corner."), view::palette::text});
  return notes;
}

}  // namespace gridcade::mosaic
