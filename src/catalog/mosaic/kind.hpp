// Mathmosaic's row of the catalog.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade::mosaic {

/// The tutorial's place among the built-in deals.
inline constexpr std::size_t tutorial_deal = 1;

const GameKind& kind();
Bot make_bot(BotKind bot, Seed seed);
void describe_map(const AnyState& start, JsonWriter& json);

}  // namespace gridcade::mosaic
