// Draws Dear ImGui's triangles.
#pragma once

#include <imgui.h>

#include "render/canvas/pixels.hpp"

namespace gridcade::render {

/// A triangle has the colour of its first corner. Our widgets vary only the alpha, to smooth their edges.
void draw_widgets(const ImDrawList& widgets, const ImFontAtlas& atlas, Box patch, Image target);

}  // namespace gridcade::render
