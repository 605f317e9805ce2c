// Goes on with, watches, races and renames what is stored.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::menus {

/// If it is no longer stored, this says so.
Flow<std::optional<store::Item>> fetch_item(Page page, store::ItemId id);
/// A game goes on, a map starts a game, and a draft is edited.
Flow<> open_item(Page page, screens::GameTab* tab, store::ItemId id);
Flow<> watch_game(Page page, screens::GameTab* tab, store::ItemId id);
Flow<> continue_last(Page page, screens::GameTab* tab);
Flow<> race_best(Page page, screens::GameTab* tab);

/// Goes on with the latest suspended game of that seed that `fits`, and otherwise starts the new one.
Flow<> continue_or_start(Page page, screens::GameTab* tab, play::NewGame next,
                         std::function<bool(const store::Entry&)> fits);
Flow<> play_daily(Page page, screens::GameTab* tab, DailyGame game, Setup options);
Flow<> play_today(Page page, screens::GameTab* tab, const DailySeries* series);

/// These ask for a name.
Flow<Then> rename_map(Page page, store::Item map);
Flow<Then> keep_draft(Page page, screens::GameTab* tab);

}  // namespace gridcade::menus
