// The page's address: `#game=maze&seed=7&mode=turns`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/table.hpp"

namespace gridcade::app {

struct Address {
  /// Its place in the list of games.
  std::size_t game = 0;
  Plan plan;
  /// It names a game at most, and so asks for no particular one.
  bool is_bare = false;
  /// A link that carries a replay or a map has nothing else.
  std::optional<std::string> packed_file;
  /// What could not be used, for the user to read. The rest of the address still holds.
  std::vector<std::string> complaints;
};

/// Names that it does not know are passed over: a messenger or a later release may have added them.
Address read_address(std::string_view fragment, std::span<const PageGame> games);

}  // namespace gridcade::app
