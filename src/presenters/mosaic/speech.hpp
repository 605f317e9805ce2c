// The board and the hand in words, for a player who cannot see them.
#pragma once

#include "presenters/mosaic/aim.hpp"

namespace gridcade::mosaic {

/// The cell that is aimed at, what lies on it or touches it, the tile in hand, and a puzzle's open cells.
std::string speech_on(const State& state, const Aim& aim);
std::string spoken_question(const Evaluation& calculation);
std::string spoken_goal(Hex hex);

}  // namespace gridcade::mosaic
