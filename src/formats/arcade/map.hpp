// The arcade's map format: Berkeley's `.lay`, with a door and tunnels added.
#pragma once

#include <string_view>

#include "core/diagnostics.hpp"
#include "core/message.hpp"
#include "games/arcade/board.hpp"

namespace gridcade {

constexpr char symbol_of(arcade::Tile tile) { return " .o%-"[std::to_underlying(tile)]; }

Reading<arcade::Map> read_arcade_map(std::string_view file);

/// The symbols of a map, faults and all, for the editor. Nothing if there are no rows, or too many.
std::optional<Grid<char>> sketch_arcade_map(std::string_view file);
std::string write_arcade_sketch(const Grid<char>& symbols);

/// In a form that reads back as the same map.
std::string write_arcade_map(const arcade::Map& map);

/// How much of a text speaks for its being an arcade map.
int arcade_map_evidence(std::string_view text);

}  // namespace gridcade
