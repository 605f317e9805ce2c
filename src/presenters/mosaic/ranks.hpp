// A result, set against the solver's or the bots' in the same game.
#pragma once

#include "screens/daily_rank.hpp"

namespace gridcade::mosaic {

std::string describe_stars(int lit);
/// How far a puzzle's score is from its goal.
ui::Meter meter_of_puzzle(std::int64_t score, std::int64_t goal);
screens::DailyOffer daily_offer(const DailySeries& series);

}  // namespace gridcade::mosaic
