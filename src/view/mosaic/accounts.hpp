// A vortex in words.
#pragma once

#include "games/mosaic/state.hpp"

namespace gridcade::view {

std::string symbol_of(mosaic::Edge edge);
/// Of at most four characters and a minus, to fit in a vortex: 12 345 is `12k`.
std::string short_text(std::int32_t number);
/// As `6 × 4 = 24`; if it is invalid, only its symbols.
std::string equation_of(const mosaic::Evaluation& evaluation);
/// The same without its result.
std::string question_of(const mosaic::Evaluation& evaluation);
/// The equation, its points, and the reason for anything special.
std::string account_of(const mosaic::State& state, mosaic::Reckoning reckoning);
/// The calculations that lead from one state to a later one, in order.
std::string sums_of(const mosaic::State& start, const mosaic::State& solved);

/// With a plus or a minus, unless it is 0.
std::string signed_text(std::int64_t points);

}  // namespace gridcade::view
