#include "presenters/mosaic/puzzle_guide.hpp"

#include <limits>

#include "catalog/mosaic/kind.hpp"
#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/controls.hpp"
#include "presenters/mosaic/ranks.hpp"

namespace gridcade::mosaic {
namespace {

/// About five milliseconds' work.
constexpr int moves_tried_in_a_frame = 2500;

void add_ways_on_from_own_puzzle(bool is_solved, ControlDialog& ending) {
  ending.add_button(translate("Try again"), &input::control::restart);
  ending.add_button(translate("Share"), &input::control::share);
  if (is_solved) std::ranges::reverse(ending.dialog.buttons);
}

void add_ways_on_in_tutorial(std::size_t step, bool is_solved, ControlDialog& ending) {
  const bool is_last = step == tutorial_steps - 1;
  if (is_last && is_solved) ending.dialog.paragraphs = {translate("You know enough for a whole game.")};
  if (!is_solved) ending.add_button(translate("Try again"), &input::control::restart);
  if (is_solved && !is_last) ending.add_button(translate("Next puzzle"), &next_puzzle);
  ending.add_button(translate(is_last ? N_("Play a whole game") : N_("Skip to a whole game")), &new_deal);
  if (is_last) ending.add_button(translate("Next puzzle"), &next_puzzle);
}

void add_ways_on_along_path(std::size_t index, bool is_solved, ControlDialog& ending) {
  ending.add_button(translate("Try again"), &input::control::restart);
  if (index + 1 < puzzle_count) ending.add_button(translate("Next puzzle"), &next_puzzle);
  if (is_solved) std::ranges::reverse(ending.dialog.buttons);
  if (index == puzzles_in_a_chapter - 1) ending.add_button(translate("Play a whole game"), &new_deal);
  ending.add_button(translate("Puzzles"), &show_puzzles);
}

}  // namespace

PuzzleGuide::PuzzleGuide(std::shared_ptr<const Puzzle> puzzle)
    : puzzle_(std::move(puzzle)), index_(index_of(*puzzle_)), solver_(new_puzzle(*puzzle_)) {
  if (!index_ || *index_ >= tutorial_steps) return;
  solver_.advance(std::numeric_limits<int>::max());
  tutorial_step_.emplace(*index_, new_puzzle(*puzzle_), solver_.best());
}

bool PuzzleGuide::advance() {
  if (solver_.is_done()) return false;
  solver_.advance(moves_tried_in_a_frame);
  return true;
}

std::optional<std::int64_t> PuzzleGuide::goal() const {
  if (index_) return best_score_of(*index_);
  return solver_.is_done() ? std::optional(solver_.best().score) : std::nullopt;
}

Hint PuzzleGuide::hint(const State& state, int times_asked) const {
  if (!solver_.is_done()) return {translate("The solver is still at work. Ask again in a moment.")};
  Solution solution = solver_.best();
  if (state.moves_made() > 0) {
    // With a move made, little is left to try.
    Solver rest(state);
    rest.advance(std::numeric_limits<int>::max());
    if (rest.best().score < solution.score) return {translate("The goal is out of reach now. Undo your last move.")};
    solution = rest.best();
  }
  const Move move = *solution.moves.begin();
  if (times_asked >= 3) return {translate("This is the move."), move.hex, move};
  if (times_asked == 2) return {translate("The next tile goes on the cell with gold arrows."), move.hex};
  const Evaluation vortex = best_vortex(state, solution);
  return {vortex.points > 0 ? translate("Look for a way to make {0}.", {Insert::grouped(vortex.result)})
                            : translate("There is nothing more to gain, so lose as little as you can.")};
}

std::string PuzzleGuide::introduction(const input::Keymap& keymap) const {
  if (!index_) {
    return translate_plural("Lay {0} tile on the green cells, and reach the goal.",
                            "Lay {0} tiles on the green cells, and reach the goal.", puzzle_->moves);
  }
  if (tutorial_step_) return tutorial_step_->task(keymap);
  if (*index_ == tutorial_steps)
    return translate("One tile can make two sums at once. Lay it so that it reaches the goal.");
  return translate(chapter_of(*index_).idea);
}

ControlDialog PuzzleGuide::ending(const State& state) const {
  const std::optional<std::int64_t> best = goal();
  const int stars = best ? stars_for(state.score, *best) : 0;
  const bool is_solved = stars == most_stars;
  ui::Dialog dialog{.portrait = ui::picture_of_stars(stars),
                    .heading = translate(is_solved ? N_("SOLVED") : N_("THERE IS MORE")),
                    .accent = is_solved ? view::palette::gold : view::palette::cyan,
                    .facts = {{N_("SCORE"), state.score}}};
  if (!best) dialog.heading = translate("SOLVING");
  if (best) {
    dialog.facts.push_back({N_("GOAL"), *best});
    dialog.meter = meter_of_puzzle(state.score, *best);
  }
  if (state.options.asks_answers) add_answers(state.answers, dialog);

  ControlDialog ending{std::move(dialog)};
  if (!index_) {
    add_ways_on_from_own_puzzle(is_solved, ending);
  } else if (tutorial_step_) {
    add_ways_on_in_tutorial(*index_, is_solved, ending);
  } else {
    add_ways_on_along_path(*index_, is_solved, ending);
  }
  return ending;
}

}  // namespace gridcade::mosaic
