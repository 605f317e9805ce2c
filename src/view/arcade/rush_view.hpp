// How Rush looks and sounds, beyond what it shares with the main game.
#pragma once

#include "games/arcade/rush/rules.hpp"
#include "view/arcade/arcade_view.hpp"
#include "view/picture.hpp"

namespace gridcade::view {

inline constexpr Colour train_colour = palette::magenta;
inline constexpr Colour rush_fruit_colour = palette::orange;
/// The last seconds are counted down in words, and aloud.
inline constexpr Tick countdown_ticks = 10 * ticks_per_second;

void draw_rush(const Moment<arcade::Rush>& moment, const Effects& effects, ArcadeView& view, Scene& scene);
void react_to_rush(const Moment<arcade::Rush>& moment, Feedback& feedback);

/// The score over the three minutes, with a dot at each death.
Picture score_graph(const arcade::Rush& state);

}  // namespace gridcade::view
