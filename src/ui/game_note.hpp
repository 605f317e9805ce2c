// A stored game in one line.
#pragma once

#include "catalog/game_kind.hpp"
#include "store/entry.hpp"

namespace gridcade::ui {

using DescribeResult = std::string (*)(std::int64_t result);

/// Its result or how far it has come, its mode and its options.
std::string note_on_game(const store::Entry& game, const GameKind& kind, DescribeResult describe);

}  // namespace gridcade::ui
