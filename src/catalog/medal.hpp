// How a win compares with the solver's on the same game.
#pragma once

#include <cstdint>

namespace gridcade {

/// Stored data holds these numbers.
enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// The most steps that win silver: a quarter more than the solver's, rounded up to an even number, since a detour on a
/// grid costs two.
constexpr std::int64_t steps_for_silver(std::int64_t solvers_steps) {
  return solvers_steps + (solvers_steps + 7) / 8 * 2;
}

constexpr Medal medal_for(std::int64_t steps, std::int64_t solvers_steps) {
  if (steps <= solvers_steps) return Medal::gold;
  return steps <= steps_for_silver(solvers_steps) ? Medal::silver : Medal::bronze;
}

}  // namespace gridcade
