// `gridcade league`: lets several programs play the same games, or each other, and prints their table.
#pragma once

#include "cli/games_request.hpp"

namespace gridcade::cli {

struct LeagueRequest : GamesRequest {
  /// Each is `NAME=COMMAND`.
  std::vector<std::string> agents;
};

Exit league(const LeagueRequest& request);

}  // namespace gridcade::cli
