// The interface's icons, drawn as strokes so that they are sharp at any size.
#pragma once

#include "render/painter.hpp"

namespace gridcade::render {

void draw_icon(Painter& painter, Icon icon, Vec2 centre, Colour colour);

}  // namespace gridcade::render
