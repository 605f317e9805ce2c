// `gridcade run`: plays a game without a window.
#pragma once

#include "cli/games_request.hpp"
#include "cli/programs.hpp"

namespace gridcade::cli {

struct RunRequest : GamesRequest {
  /// The player is one of these two, or else the first program.
  std::optional<BotKind> bot;
  std::optional<std::string> inputs;
  ProgramCommands programs;
  /// The second player, where that is neither a program nor `bot` too.
  std::optional<BotKind> second_bot;
  /// For the replay.
  Label label;
  bool trace = false;
};

Exit run(const RunRequest& request);

}  // namespace gridcade::cli
