// The tiles or brushes to pick from, their tools, and notes.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

void draw_tray(const ui::Frame& frame);

}  // namespace gridcade::render
