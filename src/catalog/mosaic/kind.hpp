// Mathmosaic's row of the catalog.
#pragma once

#include "catalog/game_kind.hpp"
#include "catalog/mosaic/chapters.hpp"
#include "catalog/mosaic/options.hpp"

namespace gridcade::mosaic {

const GameKind& kind();
Bot make_bot(BotKind bot, Seed seed, PlayerId player = PlayerId::first);
void describe_map(const AnyState& start, JsonWriter& json);

}  // namespace gridcade::mosaic
