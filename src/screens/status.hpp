// The dialog that follows from how the player's game stands: asking, or over.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::screens {

/// Nothing unless the player's own game is shown, and has ended or is asking a question.
std::optional<ControlDialog> status_dialog(GameTab& tab, std::int64_t now_ms);

}  // namespace gridcade::screens
