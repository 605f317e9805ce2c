// A whole game with all that it takes to play it again, and its text.
#pragma once

#include <optional>
#include <string>

#include "catalog/ranking.hpp"
#include "replay/agent_notes.hpp"
#include "replay/label.hpp"
#include "timeline/timeline.hpp"

namespace gridcade {

inline constexpr int replay_format_version = 1;

struct Recording {
  /// What makes each state of the one before: the game's rules, or the lines of the position log that it came from.
  enum class Source : std::uint8_t { rules, position_log };

  const GameKind* kind;
  /// Its files are in their clean form.
  Setup setup;
  Timeline timeline;
  /// It was rewound, taken over or made easier, and sets no record.
  bool practice = false;
  Source source = Source::rules;
  Label label = {};
  AgentNotes notes = {};

  /// Without them it can only be watched: it has no seed, and cannot be played on, raced or stored.
  [[nodiscard]] bool has_rules() const { return source == Source::rules; }
  [[nodiscard]] bool is_for_two() const { return gridcade::is_for_two(setup); }
  [[nodiscard]] bool can_be_raced() const { return has_rules() && !is_for_two(); }
  [[nodiscard]] bool ticks_are_moves() const { return gridcade::ticks_are_moves(*kind, setup); }
  /// Its ticks are moves or a log's lines, and so are shown as a count and not as a time.
  [[nodiscard]] bool ticks_are_counted() const { return source == Source::position_log || ticks_are_moves(); }
  /// Of a game that has moves. Commands that only follow a move up, such as answers, are not among them.
  [[nodiscard]] std::int64_t moves_made() const;
  /// When it is watched at ordinary speed, so many of its ticks are played for each tick of the clock.
  [[nodiscard]] float pace() const;
  /// For the file that `write_recording` fills.
  [[nodiscard]] const char* file_ending() const { return source == Source::position_log ? ".log" : ".txt"; }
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

}  // namespace gridcade
