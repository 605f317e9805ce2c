// Runs the shaders' own shapes on the processor.
#pragma once

#include "render/canvas/pixels.hpp"
#include "view/scene.hpp"

namespace gridcade::render {

/// Fills an image with a sprite that is no glyph, at full opacity. It may write `pixels_past_end` more.
void shade_sprite(const view::Sprite& sprite, Image image);

/// Fills two images with one texel of a board on the theme's ground: with black walls, and with white ones.
void shade_texel(view::TileLayer::Texel art, float pulse, Image black, Image white);

}  // namespace gridcade::render
