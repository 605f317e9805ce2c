// Every number in the arcade's rules. Changing one changes the rules' version.
#pragma once

#include <algorithm>
#include <array>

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

// The classic rules.

/// Scatter and chase take turns, for 7, 20, 7, 20, 5, 20 and 5 seconds, and then the chase goes on.
inline constexpr std::array<Tick, 7> phase_ends{420, 1620, 2040, 3240, 3540, 4740, 5040};
inline constexpr int ambush_cells = 4;
inline constexpr int flank_cells = 2;
inline constexpr int shy_cells = 6;

inline constexpr int classic_ghost_speed_percent = 90;
inline constexpr int tunnel_speed_percent = 50;
/// The leader gains this when an eighth of the dots is left, and again at a sixteenth.
inline constexpr int leader_gain_percent = 10;
inline constexpr int leader_hurries_at_part = 8;
/// This near a corner that it is going to take, the player moves twice as fast, as if along both corridors at once.
inline constexpr int corner_cut_units = units_per_cell / 3;

inline constexpr std::array fruit_at_percent{30, 70};
inline constexpr Tick fruit_ticks = 10 * ticks_per_second;
constexpr std::int16_t fruit_points(int level) {
  constexpr std::array<std::int16_t, 8> points{100, 300, 500, 700, 1000, 2000, 3000, 5000};
  return points[static_cast<std::size_t>(std::min(level, 8) - 1)];
}
inline constexpr int extra_life_score = 10'000;

}  // namespace gridcade::arcade
