// The dialog that follows from how the player's game stands: asking, or over.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::screens {

/// Nothing unless the tab shows the player's own game, and that stands so.
std::optional<ControlDialog> status_dialog(GameTab& tab, std::int64_t now_ms);

}  // namespace gridcade::screens
