// The line of key hints under the board.
#pragma once

#include "ui/hud.hpp"

namespace gridcade::ui {

void draw_hints(Painter& painter, Rect room, const Hud& hud, std::span<const KeyHint> hints);

/// In place of the hints, and above them if it needs more lines.
void draw_news(Painter& painter, Rect room, std::string_view news);

}  // namespace gridcade::ui
