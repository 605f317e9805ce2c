// What a program is told and what it may write, as in docs/agents.md, whatever carries the text.
#pragma once

#include <chrono>

#include "catalog/catalog.hpp"

namespace gridcade::agent {

inline constexpr std::size_t longest_answer = 1000;
/// Before one answer.
inline constexpr std::size_t most_output_bytes = 100'000;
/// In a row, in a game that waits for a command.
inline constexpr int most_idle_decisions = 600;

struct Timeouts {
  /// For the first answer, which includes the time to load.
  std::chrono::milliseconds start = std::chrono::seconds(30);
  std::chrono::milliseconds move = std::chrono::seconds(5);
};

/// One line of JSON, without its line break.
std::string question_for(const CatalogEntry& game, const AnyState& now, PlayerId player);

/// Nothing for a blank answer. The error is the cause, as sentences.
std::expected<std::optional<Command>, std::string> read_answer(std::string_view answer, const CatalogEntry& game,
                                                               const AnyState& now, PlayerId player);

/// Cuts one program's output into notes and answers, in whatever pieces it comes.
class OutputReader {
 public:
  struct Piece {
    std::vector<std::string> notes = {};
    /// Nothing until it is whole. The error is the cause why there will be none.
    std::expected<std::optional<std::string>, std::string> answer = std::nullopt;
  };

  /// It stops after an answer. What follows that is read with the next call.
  Piece take(std::string_view output);

 private:
  std::string unread_;
  std::size_t bytes_since_answer_ = 0;
};

}  // namespace gridcade::agent
