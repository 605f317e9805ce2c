// What only the tool and Code need of a game. A player's page never asks for it, and so does not carry it.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade {

/// How a program plays the game.
struct AgentParts {
  /// Whether that player is asked for a command now. `before` is the state one tick earlier, or the same at the start.
  bool (*is_decision)(const AnyState& before, const AnyState& now, PlayerId player);
  /// The commands that would do something at a decision, as the first player would give them.
  std::vector<Command> (*legal_commands)(const AnyState& now, PlayerId player);
  /// The map as it stands, in its file's symbols and without the figures.
  Grid<char> (*grid)(const AnyState& state) = nullptr;
  /// Adds what else a program is told, besides the state.
  void (*write_more)(const AnyState& now, JsonWriter& json) = [](const AnyState&, JsonWriter&) {};
  /// Both players answer in the first player's commands. This gives the one that the second then means.
  Command (*for_second_player)(Command command) = [](Command command) { return command; };
};

/// What the digest's score counts.
struct ScoreMeaning {
  /// In lower case.
  std::string_view name = "score";
  /// Whether less is better, as with steps. Such a score counts only in a game that was won.
  bool is_cost = false;
};

/// What `--help` says of one of the game's own options.
struct OptionHelp {
  const Option* option;
  std::string_view text;
};

struct ToolParts {
  Bot (*make_bot)(BotKind kind, Seed seed, PlayerId player);
  /// Writes what `gridcade check` tells of a map.
  void (*describe_map)(const AnyState& start, JsonWriter& json);
  AgentParts agent;
  std::span<const OptionHelp> option_help;
  /// The warnings that `gridcade check` gives for an accepted map, where it looks deeper than a game's start does.
  std::vector<Diagnostic> (*warnings_for)(std::string_view file) = nullptr;
  /// The warnings that `gridcade convert` gives for the position log of a game that starts so.
  std::vector<Diagnostic> (*log_warnings)(const AnyState& start) = nullptr;
  ScoreMeaning score = {};
};

}  // namespace gridcade
