// The puzzle of a day. It is pinned like a rule: what a date gives never changes.
#pragma once

#include "games/mosaic/solver.hpp"

namespace gridcade::mosaic {

/// How hard a solution is to come upon.
struct Grade {
  /// For a player who tries the moves that score the most first: the product of each move's place in that order. Moves
  /// that score as much count as coming before it.
  std::int64_t tries = 0;
  /// Whether no move scores more at once than its first.
  bool starts_greedily = false;
};
/// Of the easiest of some orders in which one solution can be played.
Grade grade_of(const State& start, std::span<const Solution> orders);

/// Deals positions and solves each, until one has a single best solution that suits the day of the week.
class DailyPuzzleMaker {
 public:
  /// Monday is 0.
  DailyPuzzleMaker(Seed seed, int weekday)
      : random_(seed, Stream::generator), weekday_(static_cast<std::size_t>(weekday)) {}

  /// Does a few milliseconds' work, and gives the puzzle once it has one. It has no title.
  std::optional<Puzzle> advance();

 private:
  struct Candidate {
    State start;
    Solver solver;
    /// Every way to the best score so far.
    std::vector<Solution> best = {};
  };

  Random random_;
  std::size_t weekday_;
  std::optional<Candidate> candidate_;
};

}  // namespace gridcade::mosaic
