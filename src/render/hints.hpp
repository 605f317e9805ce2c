// The line of hints under the board.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

void draw_hints(Rect room, const ui::Hud& hud);

}  // namespace gridcade::render
