// The style of the parts of the page that are HTML.
#pragma once

#include "core/json.hpp"
#include "view/geometry.hpp"
#include "view/palette.hpp"

namespace gridcade::ui {

/// Adds the members that become an element's custom properties. The area is in shares of the window.
void write_style(JsonWriter& json, view::Colour accent, view::Rect area);

}  // namespace gridcade::ui
