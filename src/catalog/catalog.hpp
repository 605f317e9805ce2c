// The list of games, with the parts that only the tool and Code need. A player's page lists its screens instead, and
// so does not carry these.
#pragma once

#include <span>
#include <vector>

#include "catalog/opening.hpp"
#include "catalog/tool_parts.hpp"

namespace gridcade {

struct CatalogEntry {
  const GameKind* kind;
  const ToolParts* parts;

  [[nodiscard]] Bot make_bot(BotKind bot, Seed seed) const { return parts->make_bot(bot, seed, PlayerId::first); }
  /// One for each of the game's players.
  [[nodiscard]] std::vector<Bot> make_bots(BotKind first, BotKind second, const Setup& setup) const;
};

/// Adds what each of them does on this tick.
void ask_bots(std::span<const Bot> bots, const AnyState& state, std::vector<Command>& commands);

std::span<const CatalogEntry> catalog();

std::vector<const GameKind*> all_kinds();
const CatalogEntry& entry_of(const GameKind& kind);

}  // namespace gridcade
