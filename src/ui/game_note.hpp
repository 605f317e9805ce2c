// A stored game in one line.
#pragma once

#include "catalog/game_kind.hpp"
#include "store/entry.hpp"

namespace gridcade::ui {

using DescribeResult = std::string (*)(std::int64_t result);

/// Its result, or how far it has come.
std::string note_on_game(const store::Entry& game, const GameKind& kind, DescribeResult describe);
/// When an item was last changed: as "5 minutes ago" within a day, and else as a date. Empty if it does not say.
std::string note_on_age(const store::Entry& item, std::int64_t now_ms);

}  // namespace gridcade::ui
