// What every position log has: a map, a line `~GAME~`, and then a line of places for each move.
#pragma once

#include <optional>
#include <string_view>

#include "formats/text.hpp"

namespace gridcade {

bool is_position_log(std::string_view text);

/// Leaves the reader after the line that ends the map.
std::optional<Line> find_log_divider(LineReader& reader);

}  // namespace gridcade
