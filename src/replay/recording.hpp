// A whole game with all that it takes to play it again, and its text.
#pragma once

#include <optional>
#include <string>

#include "catalog/ranking.hpp"
#include "replay/label.hpp"
#include "timeline/timeline.hpp"

namespace gridcade {

inline constexpr int replay_format_version = 1;

struct Recording {
  const GameKind* kind;
  /// Its files are in their clean form.
  Setup setup;
  Timeline timeline;
  /// It was rewound, taken over or made easier, and sets no record.
  bool practice = false;
  /// It came from a position log. No rules lie behind it, so it cannot be played on.
  bool is_position_log = false;
  Label label = {};

  [[nodiscard]] bool can_be_raced() const { return !is_position_log && !timeline.start().digest().scores; }
  [[nodiscard]] bool ticks_are_moves() const { return gridcade::ticks_are_moves(*kind, setup); }
};

/// A game at tick 0, from a setup that its kind has accepted before.
Recording new_recording(const GameKind& kind, const Setup& setup);
/// The same, where the start has been made already.
Recording new_recording(const GameKind& kind, Setup setup, AnyState start);

/// The lines that say how the game starts, from `game` to `play`.
std::string write_heading(const Recording& recording);
/// The replay file, or the position log that it came from.
std::string write_recording(const Recording& recording);

/// Covers what no state's hash does: the practice flag, the label, and commands that changed nothing. It shows
/// that a file was edited, but anyone can work it out, so it is no signature.
Hash seal_of(const Recording& recording);

/// Writes a maze game as a position log, a piece at a time.
class LogWriter {
 public:
  /// Only a maze has such a log.
  static bool can_write(const Recording& recording);
  explicit LogWriter(Timeline timeline);

  /// Appends what the next tick gives, and returns whether there are more.
  bool append_next(std::string& log);
  [[nodiscard]] float progress() const {
    return static_cast<float>(next_) / static_cast<float>(timeline_.length() + 1);
  }

 private:
  Timeline timeline_;
  Tick next_ = 0;
};

}  // namespace gridcade
