// How a pupil's work in a game is marked, beyond its score.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/any_state.hpp"
#include "core/job.hpp"

namespace gridcade {

/// What a pupil can be asked to work out. Stored results know each by its number.
enum class QuestionKind : std::uint8_t { addition, subtraction, multiplication, division };
inline constexpr std::size_t question_kinds = 4;

struct AnswerCount {
  int right = 0;
  int wrong = 0;
};
/// By `QuestionKind`.
using AnswerCounts = std::array<AnswerCount, question_kinds>;

/// A game that asks no questions, or has no puzzles, leaves those members as they are.
struct Marking {
  /// Those given so far, or nothing if this game is played without questions.
  std::optional<AnswerCounts> (*answers)(const AnyState& state) = [](const AnyState&) {
    return std::optional<AnswerCounts>();
  };
  bool (*is_puzzle)(const AnyState& state) = [](const AnyState&) { return false; };
  /// Only a puzzle's start is passed to it.
  Job<std::int64_t> (*search_for_goal)(const AnyState& start) = nullptr;
};

}  // namespace gridcade
