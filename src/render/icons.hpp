// The buttons' icons, drawn as lines.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

void draw_icon(Icon icon, Vec2 centre, Colour colour);

}  // namespace gridcade::render
