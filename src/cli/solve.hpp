// `gridcade solve`: prints the commands that win a maze in few steps, or reach a puzzle's best score.
#pragma once

#include "cli/game_flags.hpp"
#include "cli/io.hpp"

namespace gridcade::cli {

struct SolveRequest {
  std::string path;
  GameFlags flags;
  bool json = false;
};

/// The options that can change a solution, each with its game.
std::vector<std::pair<const GameKind*, const Option*>> solve_options();

Exit solve(const SolveRequest& request);

}  // namespace gridcade::cli
