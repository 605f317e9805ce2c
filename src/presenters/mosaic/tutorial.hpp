// The first minute: the first puzzles, each of which teaches one thing by a callout that follows the player's aim.
#pragma once

#include "games/mosaic/solver.hpp"
#include "input/bindings.hpp"
#include "view/scene.hpp"

namespace gridcade::mosaic {

/// So many of the shipped puzzles, from the first, lead into a whole game.
inline constexpr std::size_t tutorial_steps = 4;

class TutorialStep {
 public:
  /// Steps are counted from 0.
  TutorialStep(std::size_t step, const State& start, const Solution& best);

  /// Before any move is tried. It gives no solution away.
  [[nodiscard]] std::string task(const input::Keymap& keymap) const;
  /// For before a move is tried, and after it is made.
  [[nodiscard]] view::Callout callout(const State& state, const input::Keymap& keymap) const;
  [[nodiscard]] view::Callout callout_on_try(const State& state, Move move, const input::Keymap& keymap) const;

 private:
  std::size_t step_;
  Move best_;
  std::int64_t goal_;
  /// Of the first two facets that await a third.
  VertexId vertex_;
};

}  // namespace gridcade::mosaic
