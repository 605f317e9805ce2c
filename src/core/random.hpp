// The one random generator. Rules keep theirs in the state; bots and effects each have their own.
#pragma once

#include <cstdint>

#include "core/direction.hpp"
#include "core/hash.hpp"

namespace gridcade {

enum class Seed : std::uint32_t {};

/// Separate sequences from one seed, so that a bot's dice are not the ghosts' dice.
enum class Stream : std::uint8_t { rules, bot, effects, generator };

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

  constexpr auto one_of(const auto& items) { return items[index_below(items.size())]; }

  /// Fisher and Yates's method.
  constexpr void shuffle(auto& items) {
    for (std::size_t count = items.size(); count > 1; --count) std::swap(items[count - 1], items[index_below(count)]);
  }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

 private:
  constexpr std::size_t index_below(std::size_t count) {
    return static_cast<std::size_t>(below(static_cast<int>(count)));
  }

  std::uint64_t state_ = 0;
};

/// A seed of its own for each level of a game.
constexpr Seed seed_for_level(Seed seed, int level) {
  return static_cast<Seed>(std::to_underlying(Hasher().add(seed, level).result()));
}

}  // namespace gridcade
