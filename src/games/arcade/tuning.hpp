// Every number in the arcade's rules. Changing one changes the rules' version.
#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace gridcade::arcade {

/// Chosen so that every speed below is a whole number of units a tick.
inline constexpr int units_per_cell = 2400;
inline constexpr int late_turn_units = units_per_cell / 4;
inline constexpr int contact_units = units_per_cell * 6 / 10;

/// Units a tick: 5 cells a second, a quarter more on each level, 8 at most.
constexpr int base_speed(int level) { return std::min(200 + 10 * (level - 1), 320); }

inline constexpr int eating_speed_percent = 90;
inline constexpr int running_speed_percent = 110;
inline constexpr int frightened_speed_percent = 60;
inline constexpr int eaten_speed_percent = 200;

/// 8 seconds, half a second less on each level, 2 at least.
constexpr Tick fright_ticks(int level) {
  return std::max(8 * ticks_per_second - ticks_per_second / 2 * (level - 1), 2 * ticks_per_second);
}

inline constexpr Tick release_gap_ticks = 2 * ticks_per_second;
/// A fifth ghost in the house leaves with the first, and so on.
inline constexpr int release_waves = 4;
inline constexpr Tick revival_ticks = ticks_per_second;
inline constexpr int revival_clearance_units = 2 * units_per_cell;

inline constexpr Tick dying_ticks = 100;
inline constexpr Tick cleared_ticks = 120;
inline constexpr Tick ready_ticks = 75;

inline constexpr int starting_lives = 3;
inline constexpr int dot_points = 10;
inline constexpr int pellet_points = 50;

/// 200, 400, 800, and then 1,600 for each ghost on one pellet.
constexpr int ghost_points(int eaten_before) { return 200 << std::min(eaten_before, 3); }

}  // namespace gridcade::arcade
