// Game time.
#pragma once

#include <cstdint>

namespace gridcade {

/// A moment, counted from the start of a game, or a duration.
using Tick = std::int32_t;

inline constexpr Tick ticks_per_second = 60;

/// No game lasts longer: 24 hours.
inline constexpr Tick tick_limit = 24 * 60 * 60 * ticks_per_second;

}  // namespace gridcade
