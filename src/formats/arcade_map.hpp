// The arcade's map format: Berkeley's `.lay`, with a door and tunnels added.
#pragma once

#include <string_view>

#include "core/message.hpp"
#include "games/arcade/board.hpp"

namespace gridcade {

Reading<arcade::Map> read_arcade_map(std::string_view bytes);

}  // namespace gridcade
