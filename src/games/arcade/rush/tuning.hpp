// Every number in Rush's rules. `./dev bench` shows what they lead to. Changing one changes the rules' version.
#pragma once

#include "games/arcade/tuning.hpp"

namespace gridcade::arcade {

inline constexpr Tick rush_ticks = 3 * 60 * ticks_per_second;

// The combo multiplies a dot's points. It rises for as long as the player lives, and the speed with it.
inline constexpr int dots_for_a_combo = 20;
inline constexpr int largest_combo = 10;
/// The main game's level whose speed and frightened time apply.
constexpr int level_for(int combo) { return combo + 1; }

// A half holds more, the later it is built.
constexpr int dots_in_a_half(Tick clock) { return 20 + 6 * clock / rush_ticks; }
constexpr int sleepers_in_a_half(Tick clock) { return 4 + 14 * clock / rush_ticks; }
/// A corridor is walled up only if the way round it is no longer than this.
inline constexpr int longest_detour_cells = 12;
/// One corridor in so many stays open anyway, which leaves more ways to run.
inline constexpr int kept_open_one_in = 4;
/// By the number of halves that have been built, the first two included.
constexpr int rush_fruit_points(int halves_built) { return 50 * halves_built; }

inline constexpr int sleeper_sight_cells = 3;
inline constexpr std::size_t longest_train = 40;
/// 100 for the first follower on one pellet, and 50 more for each further one.
constexpr int follower_points(int eaten_before) { return 100 + 50 * eaten_before; }
/// Each follower that is eaten leaves this much of the pellet's time, so that no train is too long for it.
inline constexpr Tick fright_kept_ticks = 150;

/// A near miss is a ghost that comes this near, and is then shaken off.
inline constexpr int near_units = units_per_cell * 13 / 10;
inline constexpr Tick near_miss_ticks = ticks_per_second / 2;
inline constexpr int near_miss_points_a_combo = 50;

}  // namespace gridcade::arcade
