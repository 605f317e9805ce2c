// What can be chosen about a game's rules. Each starts at the value that the first release had.
#pragma once

#include "core/time.hpp"
#include "games/mosaic/tile.hpp"

namespace gridcade::mosaic {

enum class Chains : std::uint8_t {
  /// Every result over 13 is a charge.
  wild,
  /// A result over 99 scores, but is no charge.
  balanced,
};

enum class Signs : std::uint8_t { all, plus_minus, no_divide, times_divide };

/// What the seed may put on a tile.
struct Symbols {
  Signs signs = Signs::all;
  int largest = largest_dealt_number;
  bool operator==(const Symbols&) const = default;
};

inline constexpr int usual_supply = 20;
inline constexpr int largest_supply = 90;
inline constexpr Tick clock_ticks = 3 * 60 * ticks_per_second;

struct Options {
  Chains chains = Chains::wild;
  Symbols symbols = {};
  int supply = usual_supply;
  /// The player gives the result of each calculation.
  bool asks_answers = false;
  /// Without them, there is no undo either.
  bool has_hints = true;
  /// Ticks are real time, and the game ends at `clock_ticks`.
  bool has_clock = false;
  bool operator==(const Options&) const = default;
};

}  // namespace gridcade::mosaic
