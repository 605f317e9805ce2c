// Two players on one device.
#pragma once

#include <array>
#include <cstdint>

namespace gridcade {

enum class PlayerId : std::uint8_t { first, second };

inline constexpr std::array both_players{PlayerId::first, PlayerId::second};

/// As people and files count them.
constexpr int number_of(PlayerId player) { return player == PlayerId::first ? 1 : 2; }

/// By `PlayerId`.
using Scores = std::array<std::int64_t, 2>;

}  // namespace gridcade
