// Beside or under the board: things to pick, such as tiles or brushes, tools, and notes on what is happening.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

Action draw_tray(Painter& painter, const ui::Frame& frame);

}  // namespace gridcade::render
