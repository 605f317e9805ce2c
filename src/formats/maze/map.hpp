// Key Maze's map format: that of the IJA and ICP courses at VUT FIT.
#pragma once

#include <string>
#include <string_view>

#include "core/diagnostics.hpp"
#include "core/message.hpp"
#include "formats/text.hpp"
#include "games/maze/maze.hpp"

namespace gridcade {

/// A header is looked for among this many lines.
inline constexpr int longest_maze_preamble = 20;

Reading<maze::Map> read_maze_map(std::string_view file);
/// The same for the map's author. It takes some milliseconds more, to warn of a map that cannot be won.
Reading<maze::Map> check_maze_map(std::string_view file);

/// Nothing if the line is no header.
std::optional<GridSize> size_in_maze_header(const Line& line);

/// The symbols of a map, faults and all, for the editor. Nothing if there are no rows, or too many.
std::optional<Grid<char>> sketch_maze_map(std::string_view file);
std::string write_maze_sketch(const Grid<char>& symbols);

/// In its clean form.
std::string write_maze_map(const maze::Map& map);

/// How much of a text speaks for its being a maze map.
int maze_map_evidence(std::string_view text);

}  // namespace gridcade
