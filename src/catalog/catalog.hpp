// The list of games, with the parts that only the tool needs. The page lists its screens instead, and
// so does not carry these.
#pragma once

#include <span>
#include <vector>

#include "catalog/game_kind.hpp"

namespace gridcade {

struct CatalogEntry {
  const GameKind* kind;
  Bot (*make_bot)(BotKind kind, Seed seed);
  /// Writes what `gridcade check` tells of a map.
  void (*describe_map)(const AnyState& start, JsonWriter& json);
};

std::span<const CatalogEntry> catalog();

std::vector<const GameKind*> all_kinds();
const CatalogEntry& entry_of(const GameKind& kind);

}  // namespace gridcade
