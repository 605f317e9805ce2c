// The four ways to go on a grid, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace gridcade {

/// In the order that breaks ties everywhere.
enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down, Direction::right};

constexpr Direction opposite(Direction way) { return static_cast<Direction>(std::to_underlying(way) ^ 2U); }

constexpr int row_step(Direction way) {
  constexpr std::array steps{-1, 0, 1, 0};
  return steps[std::to_underlying(way)];
}

constexpr int col_step(Direction way) {
  constexpr std::array steps{0, -1, 0, 1};
  return steps[std::to_underlying(way)];
}

constexpr std::string_view name_of(Direction way) {
  constexpr std::array<std::string_view, 4> names{"up", "left", "down", "right"};
  return names[std::to_underlying(way)];
}

/// A set of directions, such as a cell's exits. It iterates in the tie-breaking order.
class Directions {
 public:
  constexpr Directions() = default;

  [[nodiscard]] constexpr bool has(Direction way) const { return (bits_ & bit(way)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr Directions with(Direction way) const { return Directions(bits_ | bit(way)); }
  [[nodiscard]] constexpr Directions without(Direction way) const { return Directions(bits_ & ~bit(way)); }

  /// These exits less the way back, unless that is the only one: a dead end.
  [[nodiscard]] constexpr Directions onward(Direction heading) const {
    const Directions ahead = without(opposite(heading));
    return ahead.empty() ? *this : ahead;
  }

  // The set is its own iterator: the lowest bit is the current member, and advancing drops it.
  [[nodiscard]] constexpr Directions begin() const { return *this; }
  [[nodiscard]] static constexpr Directions end() { return {}; }
  constexpr Direction operator*() const { return static_cast<Direction>(std::countr_zero(bits_)); }
  constexpr Directions& operator++() { return *this = without(**this); }
  constexpr bool operator==(const Directions&) const = default;

 private:
  constexpr explicit Directions(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}
  static constexpr unsigned bit(Direction way) { return 1U << std::to_underlying(way); }

  std::uint8_t bits_ = 0;
};

}  // namespace gridcade
