// The line of key hints under the board.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

void draw_hints(Painter& painter, const ui::Frame& frame);

/// In place of the hints, and above them if it needs more lines.
void draw_toast(Painter& painter, Rect room, std::string_view toast);

}  // namespace gridcade::render
