// The best solutions of puzzles. Each is found once, however many pupils hand the puzzle in.
#pragma once

#include <map>

#include "core/any_state.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::classroom {

/// Null for any other game.
const mosaic::Puzzle* puzzle_of(const AnyState& state);

class Solutions {
 public:
  /// Does a few milliseconds' work on a puzzle, given by its start. Null until its best solution is proved.
  const mosaic::Solution* find(const AnyState& start);

 private:
  std::map<Hash, mosaic::Solver> solvers_;
};

}  // namespace gridcade::classroom
