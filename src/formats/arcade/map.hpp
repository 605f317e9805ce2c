// The arcade's map format: Berkeley's `.lay`, with a door and tunnels added.
#pragma once

#include <string_view>

#include "core/message.hpp"
#include "games/arcade/board.hpp"

namespace gridcade {

Reading<arcade::Map> read_arcade_map(std::string_view bytes);

/// In a form that reads back as the same map.
std::string write_arcade_map(const arcade::Map& map);

/// How much of a decoded text speaks for its being an arcade map.
int arcade_map_evidence(std::string_view text);

}  // namespace gridcade
