// Sharing a game or a result, and receiving a shared game.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::menus {

// These are of what the tab shows.
void copy_shown_link(Page page, Outbox& outbox, screens::GameTab& tab);
void save_shown_file(Outbox& outbox, screens::GameTab& tab);
Flow<Then> show_sharing(Page page, Outbox* outbox, screens::GameTab* tab);
/// What a friend's link holds, and what can be done with it.
Flow<> introduce_replay(Page page, screens::GameTab* tab);

/// A few lines on a daily game that give none of its moves away, and a short link to the same game.
Flow<> share_result(Page page, Outbox* outbox, const screens::GameDefinition* game, store::Entry played);

}  // namespace gridcade::menus
