#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>

#include "catalog/arcade.hpp"
#include "catalog/maze.hpp"

namespace gridcade {

std::span<const CatalogEntry> catalog() {
  static const std::array entries{
      CatalogEntry{&arcade::kind(), arcade::make_bot, arcade::describe_map},
      CatalogEntry{&maze::kind(), maze::make_bot, maze::describe_map},
  };
  return entries;
}

std::vector<const GameKind*> all_kinds() {
  std::vector<const GameKind*> kinds;
  for (const CatalogEntry& entry : catalog()) kinds.push_back(entry.kind);
  return kinds;
}

const CatalogEntry& entry_of(const GameKind& kind) { return *std::ranges::find(catalog(), &kind, &CatalogEntry::kind); }

}  // namespace gridcade
