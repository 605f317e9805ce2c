// PacMan's row of the catalog.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade::arcade {

inline constexpr Option level_option{.name = "level",
                                     .help = "the level to start at. In maze: which built-in map to play",
                                     .fallback = 1,
                                     .least = 1,
                                     .most = 1'000'000};

const GameKind& kind();

Bot make_bot(BotKind bot, Seed seed);
void describe_map(const AnyState& start, JsonWriter& json);

}  // namespace gridcade::arcade
