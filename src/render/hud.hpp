// Draws what surrounds the board: the tabs, the buttons, the tray, the replay bar and the key hints.
#pragma once

#include "render/painter.hpp"

namespace gridcade::render {

/// All but the scores. Returns what was clicked.
Action draw_hud(Painter& painter, const ui::Frame& frame);

}  // namespace gridcade::render
