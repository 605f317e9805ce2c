// Accompanies a puzzle: it proves the goal, says what the puzzle is about, gives hints and judges the end.
#pragma once

#include "games/mosaic/solver.hpp"
#include "input/bindings.hpp"
#include "presenters/mosaic/tutorial.hpp"
#include "screens/presenter.hpp"
#include "ui/dialog.hpp"

namespace gridcade::mosaic {

/// Each time that it is asked for on one move, it tells more.
struct Hint {
  std::string text;
  std::optional<Hex> cell = std::nullopt;
  std::optional<Move> move = std::nullopt;
};

class PuzzleGuide {
 public:
  explicit PuzzleGuide(std::shared_ptr<const Puzzle> puzzle);

  /// Does a frame's share of proving the goal, and returns whether it did any.
  bool advance();

  [[nodiscard]] const std::shared_ptr<const Puzzle>& puzzle() const { return puzzle_; }
  [[nodiscard]] bool is_shipped() const { return index_.has_value(); }
  /// The best score that is possible, once it is known.
  [[nodiscard]] std::optional<std::int64_t> goal() const;
  /// `times_asked` counts from 1.
  [[nodiscard]] Hint hint(const State& state, int times_asked) const;
  /// What to read before the first move.
  [[nodiscard]] std::string introduction(const input::Keymap& keymap) const;
  /// Nothing for a puzzle that is not one of the tutorial's.
  [[nodiscard]] const std::optional<TutorialStep>& tutorial_step() const { return tutorial_step_; }
  [[nodiscard]] ControlDialog ending(const State& state) const;

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  /// Its place among the shipped puzzles, if it is one.
  std::optional<std::size_t> index_;
  Solver solver_;
  std::optional<TutorialStep> tutorial_step_;
};

}  // namespace gridcade::mosaic
