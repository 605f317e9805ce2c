#include "app/mosaic/words.hpp"

#include <ranges>

#include "app/mosaic/tutorial.hpp"
#include "catalog/mosaic/kind.hpp"
#include "view/mosaic/mosaic_view.hpp"

namespace gridcade::mosaic {
namespace {

namespace palette = view::palette;

ui::Note note_of(const Board& board, Reckoning reckoning) {
  return {view::account_of(board, reckoning), view::colour_of(board.vortex(reckoning.vertex))};
}

/// The newest first.
std::vector<ui::Note> journal_of(const Board& board) {
  std::vector<ui::Note> notes;
  for (const Reckoning& reckoning : board.ledger() | std::views::reverse) notes.push_back(note_of(board, reckoning));
  return notes;
}

void add_outcome(const State& state, const State& outcome, std::vector<ui::Note>& notes) {
  const std::size_t before = notes.size();
  for (const Reckoning& reckoning : outcome.latest()) notes.push_back(note_of(outcome.board, reckoning));
  for (const VertexId vertex : all_vertices) {
    if (!outcome.board.open_blank(vertex) || state.board.open_blank(vertex)) continue;
    notes.push_back(
        {translate("{} waits for a charge", {view::equation_of(outcome.board.vortex(vertex))}), palette::orange});
  }
  if (outcome.latest().size() < 2) return;
  notes.insert(notes.begin() + static_cast<std::ptrdiff_t>(before),
               {translate("This move: {}", {view::signed_text(outcome.score - state.score)}), palette::text});
}

}  // namespace

std::string credit() { return translate("A game by Ondřej Škubala and Jan Souhrada."); }

ui::Dialog summary_dialog(const State& state) {
  const Tally tally = tally_of(state.board);
  return {.heading = translate(state.board.tiles_laid() == cell_count ? "THE BOARD IS FULL" : "OUT OF TILES"),
          .accent = palette::mint,
          .facts = {{"SCORE", state.score}, {"GOLDEN", tally.golden}},
          .paragraphs = {translate(
              "{} {tile|tiles}, {} {sum|sums} and {} {step|steps} of chains. The largest result was {}.",
              {state.board.tiles_laid(), tally.equations, tally.chain_steps, Insert::grouped(tally.largest_result)})}};
}

ui::Dialog graduation_dialog() {
  return {.heading = translate("WELL DONE"),
          .accent = palette::gold,
          .paragraphs = {translate(
              "In a real game, you pick any of your three tiles and any free cell. Win tiles with 7 and 11, "
              "and lead charges into a multiplication to build long chains.")},
          .buttons = {{translate("Play"), ui::ChooseMap{0}}, {translate("Rules"), ui::Show{ui::DialogKind::rules}}}};
}

ui::Dialog journal_dialog(const Board& board) {
  return {
      .heading = translate("SUMS"),
      .paragraphs = {translate(board.ledger().empty() ? "There are none yet."
                                                      : "The newest come first. An arrow marks a step of a chain.")},
      .lines = journal_of(board),
      .buttons = {ui::back_button(translate("Close"))}};
}

std::vector<ui::Note> notes_on(const State& state, const State* outcome, bool is_live) {
  std::vector<ui::Note> notes;
  const Lesson* const lesson = is_live ? lesson_of(state) : nullptr;
  if (lesson != nullptr) {
    notes.push_back(
        {format("{}/{}  {}", {state.board.tiles_laid() + 1, lesson_count, translate(lesson->text)}), palette::gold});
  } else if (is_live && state.board.tiles_laid() == 0) {
    notes.push_back({translate(full_name), palette::cyan});
    notes.push_back({credit(), palette::quiet});
    notes.push_back({translate("New here? Modes has a short tutorial."), palette::gold});
  } else if (is_live && state.board.tiles_laid() == 1) {
    notes.push_back(
        {translate("Lay tiles side by side. Where three meet, two numbers and a sign make a sum."), palette::text});
  }
  if (outcome != nullptr) add_outcome(state, *outcome, notes);
  if (!notes.empty() || state.board.ledger().empty()) return notes;
  // The last move's, until the next is being tried.
  for (const Reckoning& reckoning : state.latest()) notes.push_back(note_of(state.board, reckoning));
  if (notes.empty()) notes.push_back({translate("Point at a light to see its sum."), palette::quiet});
  return notes;
}

}  // namespace gridcade::mosaic
