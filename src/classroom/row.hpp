// What the class's table knows of one hand-in.
#pragma once

#include "catalog/marking.hpp"
#include "replay/label.hpp"
#include "store/entry.hpp"

namespace gridcade::classroom {

enum class Verdict : std::uint8_t { verified, log, other_task, cut_off, failed };

/// As programs read it.
const char* name_of(Verdict verdict);

struct Row {
  struct Part {
    /// As `start_key` gives it.
    Hash start = {};
    /// Only a puzzle has this.
    std::optional<bool> is_solved = std::nullopt;
    bool is_tried = true;
  };

  /// For a link, with the number of its line.
  std::string file = {};
  /// With the effort of all parts together.
  Label label = {};
  Verdict verdict = Verdict::failed;
  /// Why it is not verified.
  std::string problem = {};

  // These are known as far as the hand-in could be played. The score is known only if it is whole.
  std::string game = {};
  std::optional<std::int64_t> seed = std::nullopt;
  std::string options = {};
  std::optional<std::int64_t> score = std::nullopt;
  std::string status = {};
  bool is_practice = false;
  std::optional<AnswerCounts> answers = std::nullopt;
  std::vector<Part> parts = {};
  /// Of the starts and all commands. Nothing for a game with no move.
  std::optional<Hash> moves = std::nullopt;
  /// An honest pupil might well make these very moves too.
  bool has_obvious_moves = false;
  /// As `GameKind::result` ranks it.
  std::optional<std::int64_t> result = std::nullopt;
  /// Of a topic: how many sums it asks, and those that were answered.
  int sums_set = 0;
  std::vector<AnsweredFact> facts = {};
  /// Of exercises: the stars that they can earn together. The score is those that they have earned.
  int stars_set = 0;

  // Only a teacher's browser knows these.
  /// Of the stored hand-in.
  Hash id = {};
  /// Whose it is, by the name that the teacher sees.
  std::string pupil = {};

  // `compare_rows` fills these in.
  /// Who else has handed in the very same game.
  std::string same_as = {};
  /// An earlier row has the same name and the same game.
  bool is_repeated = false;

  [[nodiscard]] std::optional<std::int64_t> right() const;
  [[nodiscard]] std::optional<std::int64_t> wrong() const;
  [[nodiscard]] std::optional<std::int64_t> effort(int Label::Effort::* what) const;
  /// Nothing unless it is of puzzles.
  [[nodiscard]] std::optional<std::int64_t> solved() const;
  /// The share of right answers. In a topic, a sum that was not reached is not right.
  [[nodiscard]] std::optional<std::int64_t> percent() const;
  /// That, or else the share of solved puzzles or of stars.
  [[nodiscard]] std::optional<std::int64_t> mark() const;
  /// With spaces between them.
  [[nodiscard]] std::string mistakes() const;
  [[nodiscard]] const std::string& dealt_name() const { return label.dealt_for.empty() ? label.name : label.dealt_for; }
};

constexpr std::int64_t rounded_percent(std::int64_t part, std::int64_t whole) {
  return (200 * part + whole) / (2 * whole);
}

store::Entry entry_of(const Row& row);
Row read_row(const store::Entry& entry);

}  // namespace gridcade::classroom
