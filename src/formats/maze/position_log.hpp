// The position log of the ija-g maze game: a map, `~GAME~`, and a line of places for each move.
#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"
#include "games/maze/state.hpp"

namespace gridcade {

/// Both take a decoded text. The state is the log's first line, and carries the rest.
bool is_position_log(std::string_view text);
Reading<maze::State> read_position_log(std::string_view text);

/// The log's opening for tick 0, a line for a tick in which anything moved, and otherwise nothing.
void append_to_position_log(const maze::State& state, std::string& log);

}  // namespace gridcade
