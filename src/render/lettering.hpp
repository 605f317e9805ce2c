// Text on the board.
#pragma once

#include "view/scene.hpp"

namespace gridcade::render {

/// Turns a scene's labels and its callout into sprites of their glyphs, so that they need no run of ImGui.
void letter(view::Scene& scene);

}  // namespace gridcade::render
