// The games of this page. Only an entry point may include this, since only those are linked with the presenters.
#pragma once

#include "all_definitions.hpp"

namespace gridcade::platform {

inline std::span<const screens::GameDefinition> all_games() {
#define LIST(game) game::definition(),  // NOLINT(*-macro-parentheses)
  static const std::array games{GRIDCADE_FOR_EACH_GAME(LIST)};
#undef LIST
  return games;
}

}  // namespace gridcade::platform
