// The dialog that follows from how the player's game stands: paused, or over.
#pragma once

#include "app/play_screen.hpp"

namespace gridcade::app {

/// The screen's `status_kind` must not be none.
ui::Dialog status_dialog(const PlayScreen& screen, const input::Keymap& keymap);

}  // namespace gridcade::app
