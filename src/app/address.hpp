// The page's address: `#game=arcade&seed=7&level=3`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "catalog/game_kind.hpp"

namespace gridcade::app {

struct Address {
  Setup setup;
  /// Otherwise each new game draws its own.
  bool fixes_seed = false;
  /// What could not be used, for the user to read. The rest of the address still holds.
  std::vector<std::string> complaints = {};
};

/// Names that it does not know are passed over: a messenger or a later release may have added them.
Address read_address(std::string_view fragment, const GameKind& kind);

}  // namespace gridcade::app
