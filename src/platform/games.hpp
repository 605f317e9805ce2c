// The games of this page. Only an entry point may include this, since only those are linked with the presenters.
#pragma once

#include "all_definitions.hpp"

namespace gridcade::platform {

inline auto all_games() {
#define LIST(game) game::definition(),  // NOLINT(*-macro-parentheses)
  return std::array{GRIDCADE_FOR_EACH_GAME(LIST)};
#undef LIST
}

}  // namespace gridcade::platform
