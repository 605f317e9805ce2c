#include "render/icons.hpp"

namespace gridcade::render {

void draw_icon(Icon icon, Vec2 centre, Colour colour) {
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const float scale = px(18) / view::icon_side;
  const float width = view::icon_line_width * scale * 1.1F;
  const Vec2 corner = rounded(centre) - Vec2{view::icon_side, view::icon_side} * (scale / 2);
  for (const std::vector<Vec2>& line : lines_of(icon)) {
    if (line.size() == 2 && line.front() == line.back()) {
      canvas.AddCircleFilled(im(corner + line.front() * scale), width * 0.7F, im(colour), 8);
      continue;
    }
    const bool is_closed = line.front() == line.back();
    for (const Vec2 point : std::span(line).subspan(is_closed ? 1 : 0)) canvas.PathLineTo(im(corner + point * scale));
    canvas.PathStroke(im(colour), is_closed ? ImDrawFlags_Closed : 0, width);
  }
}

}  // namespace gridcade::render
