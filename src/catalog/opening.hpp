// From a file to the game that it is for.
#pragma once

#include "catalog/game_kind.hpp"
#include "formats/finding/maps.hpp"

namespace gridcade {

/// Tells a map's game from its content. Nothing if it looks like no map at all.
const GameKind* kind_of_map(std::string_view file, std::span<const GameKind* const> kinds);

struct OpenedMap {
  const GameKind* kind;
  /// With seed 0 and the usual options.
  AnyState start;
};

/// The text has nothing but the map, as in a link or in the database.
Reading<OpenedMap> open_map(std::string_view file, std::span<const GameKind* const> kinds);

/// What was said while a map was found joins what its reader says, all with the columns of the file.
Diagnostics together(const Accepted<FoundMap>& found, Diagnostics of_reader);
/// The same as `open_map` for a text that somebody has brought, once `find_map` has been through it.
Reading<OpenedMap> open_found_map(const Reading<FoundMap>& found, std::span<const GameKind* const> kinds);

}  // namespace gridcade
