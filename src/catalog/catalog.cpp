#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>

#include "all_games.hpp"

namespace gridcade {

std::span<const CatalogEntry> catalog() {
#define ENTRY(game) CatalogEntry{&game::kind(), game::make_bot, game::describe_map},  // NOLINT(*-macro-parentheses)
  static const std::array entries{GRIDCADE_FOR_EACH_GAME(ENTRY)};
#undef ENTRY
  return entries;
}

std::vector<const GameKind*> all_kinds() {
  std::vector<const GameKind*> kinds;
  for (const CatalogEntry& entry : catalog()) kinds.push_back(entry.kind);
  return kinds;
}

const CatalogEntry& entry_of(const GameKind& kind) { return *std::ranges::find(catalog(), &kind, &CatalogEntry::kind); }

}  // namespace gridcade
