// What the three symbols of a vortex come to.
#pragma once

#include "games/mosaic/tile.hpp"

namespace gridcade::mosaic {

inline constexpr std::int32_t golden_result = 13;
inline constexpr std::int32_t golden_points = 100;
inline constexpr std::int32_t largest_result = 999'999'999;

enum class Verdict : std::uint8_t {
  nothing,
  /// A number, an operator and a blank, which a charge can fill.
  waiting,
  equation,
  // These are invalid.
  remainder,
  three_numbers,
  three_operators,
};

struct Evaluation {
  Verdict verdict = Verdict::nothing;
  /// Larger numbers first, and in an equation the operator in the middle.
  std::array<Edge, 3> symbols = {};
  /// Of an equation.
  std::int32_t result = 0;
  /// Bonuses included.
  std::int32_t points = 0;
  int tiles_won = 0;

  [[nodiscard]] bool counts() const { return verdict >= Verdict::equation; }
  [[nodiscard]] bool is_invalid() const { return verdict > Verdict::equation; }
  [[nodiscard]] bool is_golden() const { return result == golden_result; }
  [[nodiscard]] bool is_charge() const { return result > golden_result; }
};

Evaluation evaluate(std::array<Edge, 3> symbols);

}  // namespace gridcade::mosaic
