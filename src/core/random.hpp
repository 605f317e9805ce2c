// The one random generator. Rules keep theirs in the state; bots and effects each have their own.
#pragma once

#include <cstdint>

#include "core/direction.hpp"
#include "core/hash.hpp"

namespace gridcade {

enum class Seed : std::uint32_t {};

/// Separate sequences from one seed, so that a bot's dice are not the ghosts' dice.
enum class Stream : std::uint8_t { rules, bot, effects };

/// SplitMix64.
class Random {
 public:
  constexpr Random() = default;
  constexpr Random(Seed seed, Stream stream) : state_(std::to_underlying(Hasher().add(seed, stream).result())) {}

  /// From 0 to `count` − 1. The bias is below `count` in 2^32.
  constexpr int below(int count) {
    state_ += golden_step;
    return static_cast<int>(((scramble(state_) >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  /// One of a set that is not empty. A set of one draws no number.
  constexpr Direction pick(Directions ways) {
    for (int skipped = ways.size() > 1 ? below(ways.size()) : 0; skipped > 0; --skipped) ++ways;
    return *ways;
  }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace gridcade
