// What the three symbols of a vortex come to.
#pragma once

#include "games/mosaic/options.hpp"

namespace gridcade::mosaic {

inline constexpr std::int32_t golden_result = 13;
inline constexpr std::int32_t golden_points = 100;
inline constexpr std::int32_t largest_balanced_charge = 99;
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
  /// It is too large to be a charge.
  bool bursts = false;

  [[nodiscard]] bool counts() const { return verdict >= Verdict::equation; }
  [[nodiscard]] bool is_invalid() const { return verdict > Verdict::equation; }
  [[nodiscard]] bool is_golden() const { return result == golden_result; }
  [[nodiscard]] bool is_charge() const { return result > golden_result && !bursts; }
  /// Two numbers and an operator, whether or not they leave a remainder.
  [[nodiscard]] bool is_calculation() const { return verdict == Verdict::equation || verdict == Verdict::remainder; }
};

Evaluation evaluate(std::array<Edge, 3> symbols, Chains chains = Chains::wild);

}  // namespace gridcade::mosaic
