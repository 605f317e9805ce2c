#include "presenters/mosaic/puzzle_guide.hpp"

#include <limits>

#include "catalog/mosaic/kind.hpp"
#include "presenters/mosaic/answer_pad.hpp"
#include "presenters/mosaic/controls.hpp"

namespace gridcade::mosaic {
namespace {

/// About five milliseconds' work.
constexpr int moves_tried_in_a_frame = 2500;

/// For the first chapter, which is the tutorial. A gap is for how to turn a tile, or in the last but one to pick one.
constexpr std::array<Phrase, puzzles_in_a_chapter> lessons{
    N_("Where three tiles meet, two numbers and a sign make a sum. Put your tile on the green cell, and score it."),
    N_("The larger number always goes first. Try both green cells, and take the better one."),
    N_("This tile has to be turned before it scores. {0}"), N_("You have two tiles, and lay only one. {0}"),
    N_("One tile can make two sums at once. Lay it so that it reaches the goal.")};

}  // namespace

PuzzleGuide::PuzzleGuide(std::shared_ptr<const Puzzle> puzzle)
    : puzzle_(std::move(puzzle)), index_(index_of(*puzzle_)), solver_(new_puzzle(*puzzle_)) {}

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

std::string PuzzleGuide::introduction(const std::string& how_to_turn, const std::string& how_to_pick) const {
  if (!index_) {
    return translate_plural("Lay {0} tile on the green cells, and reach the goal.",
                            "Lay {0} tiles on the green cells, and reach the goal.", puzzle_->moves);
  }
  if (*index_ >= lessons.size()) return translate(chapter_of(*index_).idea);
  return translate(lessons[*index_], {puzzle_->tiles.size() > 1 ? how_to_pick : how_to_turn});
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
    const std::int64_t to_go = *best - state.score;
    dialog.meter = {
        describe_stars(stars),
        is_solved ? 1 : view::ramp(0, std::max(static_cast<float>(*best), 1.F), static_cast<float>(state.score)),
        is_solved ? "" : translate_plural("{0} more point for three stars", "{0} more points for three stars", to_go)};
  }
  if (state.options.asks_answers) add_answers(state.answers, dialog);

  ControlDialog ending{std::move(dialog)};
  const bool has_next = index_ && *index_ + 1 < puzzle_count;
  if (has_next && is_solved) ending.add_button(translate("Next puzzle"), &next_puzzle);
  ending.add_button(translate("Try again"), &input::control::restart);
  if (has_next && !is_solved) ending.add_button(translate("Next puzzle"), &next_puzzle);
  ending.add_button(index_ ? translate("Puzzles") : translate("Share"),
                    index_ ? &show_puzzles : &input::control::share);
  // The tutorial leads into a whole game.
  if (index_ == puzzles_in_a_chapter - 1) ending.add_button(translate("A new deal"), &new_deal);
  return ending;
}

std::string describe_stars(int lit) { return translate("Stars: {0} of 3", {lit}); }

}  // namespace gridcade::mosaic
