// The line of key hints under the board.
#pragma once

#include "ui/hud.hpp"

namespace gridcade::ui {

void draw_hints(Painter& painter, Rect room, const Hud& hud, std::span<const KeyHint> hints);

}  // namespace gridcade::ui
