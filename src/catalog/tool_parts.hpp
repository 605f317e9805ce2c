// What only the tool needs of a game. The page never asks for it, and so does not carry it.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade {

struct ToolParts {
  Bot (*make_bot)(BotKind kind, Seed seed, PlayerId player);
  /// Writes what `gridcade check` tells of a map.
  void (*describe_map)(const AnyState& start, JsonWriter& json);
  /// Whether a program that is the first player is asked for a command now. `before` is the state one tick earlier, or
  /// the same at the start.
  bool (*is_decision)(const AnyState& before, const AnyState& now);
  /// For that program: the map as it stands, in its file's symbols and without the figures.
  Grid<char> (*grid)(const AnyState& state) = nullptr;
  /// The warnings that `gridcade check` gives for an accepted map, where it looks deeper than a game's start does.
  std::vector<Diagnostic> (*warnings_for)(std::string_view file) = nullptr;
  /// The warnings that `gridcade convert` gives for the position log of a game that starts so.
  std::vector<Diagnostic> (*log_warnings)(const AnyState& start) = nullptr;
  /// What the digest's score counts, in lower case.
  std::string_view score_name = "score";
};

}  // namespace gridcade
