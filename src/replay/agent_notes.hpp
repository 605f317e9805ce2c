// What agents have printed and drawn at their decisions. A replay keeps it, and no hash covers it.
#pragma once

#include <array>
#include <vector>

#include <utility>
#include "core/players.hpp"
#include "core/time.hpp"
#include "formats/text.hpp"

namespace gridcade {

/// Of one game, as its replay writes them. With so many, the replay still fits in a link.
inline constexpr std::size_t most_note_bytes = 500'000;

class AgentNotes {
 public:
  /// Ticks must not go back. An empty line only ends the notes of an earlier decision.
  void add(PlayerId player, Tick tick, std::string_view line);
  /// The lines of the player's last decision up to that tick, each with its line break.
  [[nodiscard]] std::string_view at(PlayerId player, Tick tick) const;
  [[nodiscard]] bool has_any(PlayerId player) const { return !decisions_[std::to_underlying(player)].empty(); }
  /// Later notes have been left out.
  [[nodiscard]] bool is_full() const { return text_.size() >= most_note_bytes; }

  /// The replay's lines.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Returns whether it is one of those. A damaged one is left out, since no note may change a replay's verdict.
  bool read(const Line& line);

 private:
  struct Decision {
    Tick tick;
    std::string lines;
  };

  std::array<std::vector<Decision>, 2> decisions_;
  std::string text_;
};

/// A cell as a game's state and commands give it: a row and a column from 1, or a hexagon's q and r.
using Coordinates = std::array<int, 2>;

/// The cells of a note that is `mark` and one cell, or `path` and any. Any other note is text, and has none.
std::vector<Coordinates> cells_drawn_by(const Line& note);

}  // namespace gridcade
