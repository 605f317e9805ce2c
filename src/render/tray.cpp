#include "render/tray.hpp"

namespace gridcade::render {
namespace {

void draw_notes(Painter& painter, Rect room, std::span<const ui::Note> notes, bool is_column) {
  const Font font = is_column && room.size().y > painter.px(200) ? Font::body : Font::caption;
  for (const ui::Note& note : notes) {
    const float height = painter.measure(font, note.text, room.size().x).y;
    if (room.min.y + height > room.max.y + painter.px(2) && &note != notes.data()) {
      painter.text(font, room.max, {1, 1}, palette::quiet, "…");
      return;
    }
    painter.text(font, room.min, anchor::top_left, note.colour, note.text, room.size().x);
    room.min.y += height + painter.px(font == Font::body ? 6 : 1);
  }
}

}  // namespace

Action draw_tray(Painter& painter, const ui::Frame& frame) {
  const ui::Layout& layout = frame.layout;
  const ui::Tray& tray = frame.hud.tray;
  for (std::size_t index = 0; index < tray.pictures; ++index) {
    const Rect slot = layout.picture(index);
    painter.box(slot, plate_colour(clickable(slot), index == tray.picked ? palette::raised : palette::panel), 10);
    if (index == tray.picked) painter.frame(slot, palette::gold, 10, 2);
  }
  Action chosen;
  for (std::size_t index = 0; const ui::Tool& tool : tray.tools) {
    const Rect rect = part_of(layout.tools, index++, tray.tools.size(), painter.px(4));
    std::string cap = frame.hud.by_touch || rect.size().x <= painter.px(40) ? "" : frame.keymap.label(*tool.control);
    if (painter.measure(Font::caption, cap).x > rect.size().x * 0.6F) cap.clear();
    painter.set_opacity(tool.is_available ? 1 : 0.4F);
    if (icon_button(painter, rect, tool.icon, {}, cap) && tool.is_available) chosen = ui::UseControl{tool.control};
    if (tool.is_on) painter.frame(rect, palette::gold, 9, 2);
  }
  painter.set_opacity(1);
  if (tray.notes != nullptr) draw_notes(painter, layout.notes, *tray.notes, layout.flanked);
  return chosen;
}

}  // namespace gridcade::render
