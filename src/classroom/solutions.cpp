#include "classroom/solutions.hpp"

#include "games/mosaic/rules.hpp"

namespace gridcade::classroom {

const mosaic::Puzzle* puzzle_of(const AnyState& state) {
  return state.game() == mosaic::State::game ? state.as<mosaic::State>().puzzle.get() : nullptr;
}

const mosaic::Solution* Solutions::find(const AnyState& start) {
  constexpr int moves_tried_at_once = 1000;
  mosaic::Solver& solver = solvers_.try_emplace(start.hash(), start.as<mosaic::State>()).first->second;
  if (!solver.is_done()) solver.advance(moves_tried_at_once);
  return solver.is_done() ? &solver.best() : nullptr;
}

}  // namespace gridcade::classroom
