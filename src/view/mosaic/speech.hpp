// The board and the hand in words, for a player who cannot see them.
#pragma once

#include "view/mosaic/aim.hpp"

namespace gridcade::view {

/// The cell that is aimed at, what lies on it or touches it, the tile in hand, and a puzzle's open cells.
std::string speech_on(const mosaic::State& state, const Aim& aim);
std::string spoken_question(const std::array<mosaic::Edge, 3>& symbols);
std::string spoken_goal(mosaic::Hex hex);

}  // namespace gridcade::view
