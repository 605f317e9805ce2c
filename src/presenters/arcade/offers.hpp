// What the dialogs offer and say for PacMan.
#pragma once

#include "catalog/arcade/kind.hpp"
#include "screens/chase_presenter.hpp"
#include "view/arcade/rush_view.hpp"

namespace gridcade::arcade {

constexpr screens::ModeOffer::Start versus_of(int rounds) {
  return {0UZ, {play::SetOption{&players_option, 2}, {&rounds_option, rounds}}};
}

inline constexpr auto matches = std::to_array<screens::ModeOffer>(
    {{N_("Two rounds"), N_("Each of you is PacMan once."), {{"M9 5v14M15 5v14"}, view::palette::mint}, versus_of(2)},
     {N_("Four rounds"),
      N_("Each of you is PacMan twice."),
      {{"M4 5v14M9 5v14M15 5v14M20 5v14"}, view::palette::gold},
      versus_of(4)},
     {N_("Six rounds"),
      N_("Each of you is PacMan three times."),
      {{"M5 3v7M12 3v7M19 3v7M5 14v7M12 14v7M19 14v7"}, view::palette::coral},
      versus_of(6)}});

inline constexpr auto modes = std::to_array<screens::ModeOffer>(
    {{N_("The three boards"),
      N_("Clear one board after another, as the ghosts get faster."),
      {{"M19 7a9 9 0 1 0 0 10l-8-5zM22 12h0"}, view::palette::gold},
      screens::ModeOffer::Start{}},
     {N_("Rush"),
      N_("Score all that you can in three minutes, with a train of ghosts behind you."),
      {{"M13 2L4 14h7l-1 8 10-13h-7z"}, view::train_colour},
      screens::ModeOffer::Start{0UZ, {play::set_option(rules_option, "rush")}}},
     {N_("Versus"),
      N_("A friend steers a ghost, with keys of their own or a second gamepad."),
      {{"M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3zM9 11h0M15 11h0"}, view::palette::coral},
      screens::ModeOffer::Ways{matches.data(), matches.size()}},
     {N_("Endless"), N_("Every level has a board that nobody has seen before."), screens::endless_emblem,
      screens::ModeOffer::Start{EndlessMaps{}}},
     {N_("Maps"),
      N_("Those that you have opened or drawn."),
      {view::icon::grid, view::palette::cyan},
      screens::ModeOffer::ListMaps{}}});

inline constexpr Phrase classic_instructions =
    N_("Eat every dot. The ghosts always know where you are. They hunt you for a while, each in its own way, "
       "and then scatter to their corners. After a large pellet, you can eat them.");

inline constexpr Phrase sight_instructions =
    N_("Eat every dot. A ghost chases you only while it sees you, and then it casts a beam. Ghosts never "
       "turn back, so slip round a corner. You are faster where the dots are gone. After a large pellet, you "
       "can eat the ghosts.");

inline constexpr Phrase way_by_sight =
    N_("It roams at random and never turns back. It chases you only for as long as it "
       "can see you along a row or a column.");

/// By `Personality`.
inline constexpr std::array classic_ways{N_("It heads straight for you, and speeds up as the dots run out."),
                                         N_("It heads for the place four cells ahead of you."),
                                         N_("It flanks you, coming from the side opposite the first ghost."),
                                         N_("It comes for you from afar, but turns shy within six cells.")};

}  // namespace gridcade::arcade
