// How the player stands in one day's games.
#pragma once

#include "store/items.hpp"

namespace gridcade::play {

struct DailyStanding {
  const GameKind* kind;
  const DailySeries* series;
  /// The best of those that were finished, if any was.
  std::optional<store::Entry> finished = std::nullopt;
  bool is_begun = false;
  bool was_tried = false;
};

/// The puzzles, then each kind's main game, and then the variants.
std::vector<DailyStanding> read_daily_games(store::Transaction& transaction, std::span<const GameKind* const> kinds,
                                            Date date);

}  // namespace gridcade::play
