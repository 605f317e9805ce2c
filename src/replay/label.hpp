// What a replay says besides the game: who played it, for which task, and with how much help.
#pragma once

#include <optional>
#include <string>

#include "core/hash.hpp"
#include "formats/text.hpp"

namespace gridcade {

/// An ordinary replay has none of these. They are covered by its seal.
struct Label {
  /// Of all the attempts at the game together. Only a hand-in has it.
  struct Effort {
    int hints = 0;
    int undos = 0;
    int attempts = 0;
    bool operator==(const Effort&) const = default;
  };

  std::string name = {};
  /// The task's title.
  std::string task = {};
  /// A hand-in for several puzzles is as many replays, one after another.
  int part = 1;
  int parts = 1;
  std::optional<Effort> effort = std::nullopt;
  /// The number of the hand-out that it is for, or else 0.
  int handout = 0;
  /// The name under which it was played, if that has been corrected since.
  std::string dealt_for = {};
  /// A hand-in of exercises has these on the first game of each.
  std::string exercise = {};
  int stars = 0;
  std::string program = {};

  bool operator==(const Label&) const = default;
};

inline constexpr int most_parts = 15;
/// Each exercise has several games.
inline constexpr int most_replays_in_a_hand_in = 100;
inline constexpr int most_stars_for_an_exercise = 3;
/// It fills four characters of a task's code.
inline constexpr int largest_handout_number = (1 << 20) - 1;

std::string write_label(const Label& label);
/// Returns whether the line was one of a label's.
bool read_label_line(const Line& line, Label& label);

}  // namespace gridcade
