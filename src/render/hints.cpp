#include "render/hints.hpp"

#include "core/message.hpp"

namespace gridcade::render {

void draw_hints(Painter& painter, const ui::Frame& frame) {
  const Rect room = frame.layout.hints;
  const float gap = painter.px(7);
  const float spacing = painter.px(22);
  const auto width_of = [&](const ui::KeyRow& hint) {
    return key_caps_width(painter, hint.keys) + gap + painter.measure(Font::caption, hint.meaning).x + spacing;
  };
  const std::string badge = frame.hud.is_practice ? translate("PRACTICE") : "";
  const float badge_width = badge.empty() ? 0 : painter.measure(Font::caption, badge).x + spacing;

  std::vector<ui::KeyRow> hints = key_hints(frame.hud, frame.keymap);
  float width = badge_width - spacing;
  for (const ui::KeyRow& hint : hints) width += width_of(hint);
  // The first hint and the last, which leads to all others, stay the longest.
  while (hints.size() > 1 && width + spacing > room.size().x) {
    const auto dropped = hints.end() - (hints.size() > 2 ? 2 : 1);
    width -= width_of(*dropped);
    hints.erase(dropped);
  }

  Vec2 pen = room.centre() - Vec2{width / 2, painter.px(1)};
  painter.text(Font::caption, pen, anchor::left, palette::orange, badge);
  pen.x += badge_width;
  for (const ui::KeyRow& hint : hints) {
    key_caps(painter, pen, hint.keys);
    const bool stands_out = frame.hud.prompt && &hint == hints.data();
    painter.text(Font::caption, pen + Vec2{key_caps_width(painter, hint.keys) + gap, 0}, anchor::left,
                 stands_out ? palette::gold : palette::quiet, hint.meaning);
    pen.x += width_of(hint);
  }
}

void draw_toast(Painter& painter, Rect room, std::string_view toast) {
  const float width = room.size().x - painter.px(24);
  room.min.y = std::min(room.min.y, room.max.y - painter.measure(Font::body, toast, width).y - painter.px(12));
  painter.box(room, palette::raised, 0);
  painter.text(Font::body, room.centre(), anchor::centre, palette::gold, toast, width);
}

}  // namespace gridcade::render
