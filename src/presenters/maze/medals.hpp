// A win, set against the solver's in the same game.
#pragma once

#include "screens/daily_rank.hpp"

namespace gridcade::maze {

/// The solver's steps, or 0 if it finds no win.
Job<screens::Benchmarks> measure_maze(const AnyState& start, Seed seed);
/// How far so many steps are from the next medal.
ui::Meter meter_of_win(std::int64_t steps, std::int64_t solvers_steps);
screens::DailyOffer daily_offer(const DailySeries& series);

}  // namespace gridcade::maze
