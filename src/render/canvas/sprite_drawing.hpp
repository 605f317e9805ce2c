// Draws sprites, most of them by copying an image that was shaded before.
#pragma once

#include <imgui.h>

#include "render/canvas/image_cache.hpp"
#include "view/scene.hpp"

namespace gridcade::render {

void draw_sprites(const view::Scene& scene, const ImFontAtlas& atlas, Box patch, Image target, ImageCache& cache);

}  // namespace gridcade::render
