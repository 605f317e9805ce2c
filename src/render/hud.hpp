// All that surrounds the board.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

/// Adds the tabs' emblems and the lives to `figures`.
void draw_hud(const ui::Frame& frame, view::Scene& figures);

}  // namespace gridcade::render
