// Mathmosaic's own controls.
#pragma once

#include "input/control.hpp"

namespace gridcade::mosaic {

// Q and E go by their position, beside the cross that aims.
inline constexpr input::Control turn_left{
    "turn-left", N_("Turn the tile left"), {{{"KeyQ"}}}, {input::PadButton::left_bumper}, input::Gesture::wheel_up, {},
    true};
inline constexpr input::Control turn_right{"turn-right",
                                           N_("Turn the tile right"),
                                           {{{"KeyE"}}},
                                           {input::PadButton::right_bumper},
                                           input::Gesture::wheel_down,
                                           {},
                                           true};
inline constexpr input::Control next_tile{"next-tile", N_("Next tile"), {{{"x"}}}, {input::PadButton::x}};
inline constexpr input::Control lay_tile{"lay", N_("Place the tile"), {{{"enter"}, {"space"}}}, {input::PadButton::a}};
inline constexpr input::Control hint{"hint", N_("Show a good move"), {{{"g"}, {"KeyG"}}}, {input::PadButton::y}};
inline constexpr input::Control show_journal{"journal", N_("The sums so far"), {{{"j"}}}};
inline constexpr input::Control show_rules{"rules", N_("Rules and tutorial"), {{{"b"}}}};
inline constexpr input::Control show_puzzles{"puzzles", N_("Puzzles"), {{{"p"}}}};
inline constexpr input::Control new_deal{"new-deal", N_("A new deal"), {{{"n"}}}};
inline constexpr input::Control show_review{"review", N_("Review")};
inline constexpr input::Control make_puzzle{"make-puzzle", N_("Make a puzzle")};

// Only buttons work these.
inline constexpr input::Control save_picture{"save-picture"};
inline constexpr input::Control play_due_puzzle{"due-puzzle"};
inline constexpr input::Control show_topics{"topics"};
inline constexpr input::Control retry_mistakes{"retry-mistakes", N_("Try the wrong ones again")};
inline constexpr input::Control next_puzzle{"next-puzzle"};
inline constexpr input::Control start_tutorial{"tutorial"};

}  // namespace gridcade::mosaic
