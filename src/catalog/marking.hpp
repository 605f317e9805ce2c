// How a pupil's work in a game is marked, beyond its score.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/any_state.hpp"
#include "core/arithmetic.hpp"
#include "core/job.hpp"
#include "core/setup.hpp"

namespace gridcade {

struct AnswerCount {
  int right = 0;
  int wrong = 0;
};
/// By `Operation`.
using AnswerCounts = std::array<AnswerCount, operation_count>;

/// A game that asks no questions, or has no puzzles, leaves those members as they are.
struct Marking {
  /// Those given so far, or nothing if this game is played without questions.
  std::optional<AnswerCounts> (*answers)(const AnyState& state) = [](const AnyState&) {
    return std::optional<AnswerCounts>();
  };
  /// In a game that is marked by the share of its sums that are right, how many it asks. Otherwise it is 0.
  int (*sums_set)(const AnyState& state) = [](const AnyState&) { return 0; };
  /// Only such a game is passed to it.
  std::vector<AnsweredFact> (*answered_facts)(const AnyState& state) = nullptr;
  /// Such a game that asks only these facts.
  Setup (*practice_of)(std::span<const Fact> facts) = nullptr;
  /// Whether honest players are likely to make the very same moves. In a puzzle they always are.
  bool (*has_obvious_moves)(const Setup& setup) = [](const Setup&) { return false; };
  bool (*is_puzzle)(const AnyState& state) = [](const AnyState&) { return false; };
  /// Only a puzzle's start is passed to it.
  Job<std::int64_t> (*search_for_goal)(const AnyState& start) = nullptr;
};

}  // namespace gridcade
