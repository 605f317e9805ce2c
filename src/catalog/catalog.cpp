#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>

#include "all_games.hpp"

namespace gridcade {

std::span<const CatalogEntry> catalog() {
#define ENTRY(game) CatalogEntry{&game::kind(), &game::tool_parts()},  // NOLINT(*-macro-parentheses)
  static const std::array entries{GRIDCADE_FOR_EACH_GAME(ENTRY)};
#undef ENTRY
  return entries;
}

std::vector<Bot> CatalogEntry::make_bots(BotKind first, BotKind second, const Setup& setup) const {
  std::vector<Bot> bots{make_bot(first, setup.seed)};
  if (is_for_two(setup)) bots.push_back(parts->make_bot(second, setup.seed, PlayerId::second));
  return bots;
}

void ask_bots(std::span<const Bot> bots, const AnyState& state, std::vector<Command>& commands) {
  for (const Bot& bot : bots) {
    if (const std::optional<Command> command = bot(state)) commands.push_back(*command);
  }
}

std::vector<const GameKind*> all_kinds() {
  std::vector<const GameKind*> kinds;
  for (const CatalogEntry& entry : catalog()) kinds.push_back(entry.kind);
  return kinds;
}

const CatalogEntry& entry_of(const GameKind& kind) { return *std::ranges::find(catalog(), &kind, &CatalogEntry::kind); }

}  // namespace gridcade
