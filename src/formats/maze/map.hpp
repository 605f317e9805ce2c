// Key Maze's map format: that of the IJA and ICP courses at VUT FIT.
#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"
#include "core/on_demand.hpp"
#include "games/maze/maze.hpp"

namespace gridcade {

Reading<maze::Map> read_maze_map(std::string_view bytes);
/// The same for the map's author. It takes some milliseconds more, to warn of a map that cannot be won.
Reading<maze::Map> check_maze_map(std::string_view bytes);

/// The symbols of a map, faults and all, for the editor. Nothing if there are no rows, or too many.
std::optional<Grid<char>> sketch_maze_map(std::string_view bytes);
std::string write_maze_sketch(const Grid<char>& symbols);

/// In its clean form.
std::string write_maze_map(const maze::Map& map);

/// How much of a decoded text speaks for its being a maze map.
GRIDCADE_ON_DEMAND int maze_map_evidence(std::string_view text);

}  // namespace gridcade
