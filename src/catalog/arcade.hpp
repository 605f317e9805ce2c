// PacMan's row of the catalog.
#pragma once

#include "catalog/game_kind.hpp"

namespace gridcade::arcade {

inline constexpr Option level_option{
    .name = "level", .help = "the level to start at", .fallback = 1, .least = 1, .most = 1'000'000};

extern const GameKind kind;

Bot make_bot(BotKind bot, Seed seed);

}  // namespace gridcade::arcade
