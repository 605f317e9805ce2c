// The sums that a game can ask a player, and that a teacher marks.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridcade {

/// Stored results know each by its number.
enum class Operation : std::uint8_t { addition, subtraction, multiplication, division };
inline constexpr std::size_t operation_count = 4;

struct Fact {
  int first = 0;
  Operation operation = Operation::addition;
  int second = 0;

  /// A division must come out even.
  [[nodiscard]] int result() const;
  [[nodiscard]] bool has_negative() const { return first < 0 || second < 0 || result() < 0; }
  auto operator<=>(const Fact&) const = default;
};

struct AnsweredFact {
  Fact fact;
  /// Nothing for "it leaves a remainder".
  std::optional<std::int32_t> given;

  [[nodiscard]] bool is_right() const { return given == fact.result(); }
};

/// For programs: `8*7`, or `3--4`.
std::string to_text(const Fact& fact);
/// Its numbers must be from -999 to 999, and a division must have no 0 and come out even.
std::optional<Fact> read_fact(std::string_view text);
/// As `8*7=54`, or `56/7=r` for a remainder.
std::string to_text(const AnsweredFact& answered);
std::optional<AnsweredFact> read_answered_fact(std::string_view text);

// For people, with the signs that their schools write.
std::string sign_of(Operation operation);
std::string shown_number(std::int64_t number);
/// As `3 − (−4)`.
std::string shown_fact(const Fact& fact);
/// With the answer that was given.
std::string shown_answer(const AnsweredFact& answered);

}  // namespace gridcade
