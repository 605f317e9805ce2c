// A game or a draft as a player has seen it. It is read from the texts alone, and knows nothing of ids or revisions,
// so that it does not share a fault with the code that it checks.
#pragma once

#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace gridcade::test {

struct Work {
  /// A replay's heading without the line on practice, or a whole draft.
  std::string start;
  /// Its lines of commands.
  std::string moves = {};
  int ticks = 0;

  /// A raced replay may follow it.
  static Work of_replay(std::string_view replay) {
    Work work;
    bool is_in_heading = true;
    for (LineReader reader(replay); const std::optional<Line> line = reader.next();) {
      const std::string text(line->text);
      if (text.starts_with("end ")) return {work.start, work.moves, std::stoi(text.substr(4))};
      if (!text.starts_with("practice ") && !text.starts_with("hash "))
        (is_in_heading ? work.start : work.moves) += text + "\n";
      is_in_heading = is_in_heading && text != "play";
    }
    return work;
  }

  /// Whether this is the other one, or was played on from it.
  [[nodiscard]] bool includes(const Work& other) const {
    return ticks >= other.ticks && start == other.start && moves.starts_with(other.moves) &&
           (moves.size() == other.moves.size() || std::stoi(moves.substr(other.moves.size(), 12)) >= other.ticks);
  }
  /// Whether this is the other one with its end taken back. A clock may have run on since.
  [[nodiscard]] bool is_cut_from(const Work& other) const {
    return other.includes(*this) || (start == other.start && moves != other.moves && other.moves.starts_with(moves));
  }
  [[nodiscard]] std::string text() const { return start + moves + "end " + std::to_string(ticks); }
  bool operator==(const Work&) const = default;
};

}  // namespace gridcade::test
