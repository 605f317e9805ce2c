// Our typeface in Dear ImGui's atlas, for the HUD and for text on the board.
#pragma once

#include <imgui.h>

#include <cstdint>

#include "view/scene.hpp"

namespace gridcade::render {

/// From `label` on they are bold, and draw only capitals, digits and some punctuation.
enum class Font : std::uint8_t { small, caption, body, label, heading, score };

/// As TrueType: the face for text, and the bold one.
std::array<std::string_view, 2> typeface_files();

/// Rasters each font at exactly the size that it is shown at. `unit` is the pixels to a point.
void load_typeface(float unit);
ImFont& font_of(Font font);

/// A length in the design's points, as whole pixels at the size that the typeface was loaded for.
float px(float points);
inline view::Vec2 px(float x, float y) { return {px(x), px(y)}; }

}  // namespace gridcade::render
