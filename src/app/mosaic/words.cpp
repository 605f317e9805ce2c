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
  if (notes.size() == before && before > 0) return;
  const Hex hex = hex_of(outcome.laid.value_or(CellId{}));
  notes.insert(
      notes.begin() + static_cast<std::ptrdiff_t>(before),
      {translate("Cell {}, {}: {}",
                 {hex.q, hex.r,
                  outcome.latest().empty() ? translate("no points") : view::signed_text(outcome.score - state.score)}),
       palette::text});
}

}  // namespace

ui::Dialog rules_dialog() {
  return {.heading = translate("MATHMOSAIC"),
          .paragraphs = {translate(
              "Where three tiles meet, two numbers and a sign make an equation, larger number first. You "
              "score its result.")},
          .keys = {{{"5"}, translate("One point more")},
                   {{"7", "11"}, translate("One tile more; two tiles more")},
                   {{"13"}, translate("Golden: 100 more, and the tile is locked")},
                   {{"14+"}, translate("A charge, which jumps into a ? next to it")},
                   {{"?"}, translate("A number, a sign and a blank wait for a charge")},
                   {{"−"}, translate("A remainder or three numbers cost the largest number, and three signs 13")}},
          .lines = {{translate("A game by Ondřej Škubala and Jan Souhrada."), palette::quiet}},
          .buttons = {ui::back_button(translate("Got it")), {translate("Tutorial"), ui::ChooseMap{tutorial_deal}}}};
}

ui::Dialog summary_dialog(const State& state) {
  const Tally tally = tally_of(state.board);
  return {.heading = translate(state.board.tiles_laid() == cell_count ? "THE BOARD IS FULL" : "OUT OF TILES"),
          .accent = palette::mint,
          .facts = {{"SCORE", state.score}, {"GOLDEN", tally.golden}},
          .paragraphs = {translate(
              "{} {tile|tiles}, {} {equation|equations} and {} {step|steps} of chains. The largest result was {}.",
              {state.board.tiles_laid(), tally.equations, tally.chain_steps, Insert::grouped(tally.largest_result)})}};
}

ui::Dialog graduation_dialog() {
  return {.heading = translate("WELL DONE"),
          .accent = palette::gold,
          .paragraphs = {translate(
              "In a real game, you pick any of your three tiles and any free cell. Win tiles with 7 and 11, "
              "and lead charges into × to build long chains.")},
          .buttons = {{translate("Play"), ui::ChooseMap{0}}, {translate("Rules"), ui::Show{ui::DialogKind::rules}}}};
}

ui::Dialog journal_dialog(const Board& board) {
  return {
      .heading = translate("EQUATIONS"),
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
  } else if (is_live && state.board.tiles_laid() < 2) {
    notes.push_back({translate("Lay tiles side by side. Where three meet, two numbers and a sign make an equation."),
                     palette::text});
    notes.push_back({translate("New here? The book has the rules, and a two-minute tutorial."), palette::gold});
  }
  if (outcome != nullptr) add_outcome(state, *outcome, notes);
  if (!notes.empty() || state.board.ledger().empty()) return notes;
  notes = journal_of(state.board);
  notes.insert(notes.begin(), {translate("Equations so far"), palette::quiet});
  return notes;
}

}  // namespace gridcade::mosaic
