#include "ui/hints.hpp"

#include "core/message.hpp"

namespace gridcade::ui {

void draw_hints(Painter& painter, Rect room, const Hud& hud, std::span<const KeyHint> hints) {
  constexpr KeyHint help_hint{"?", "All keys"};
  const float gap = painter.px(7);
  const float spacing = painter.px(22);
  const auto width_of = [&](const KeyHint& hint) {
    return key_caps_width(painter, hint.keys) + gap + painter.measure(Font::caption, translate(hint.meaning)).x;
  };
  KeyHint first = hints.front();
  if (hud.prompt != nullptr) first.meaning = hud.prompt;
  if (hud.by_touch) first = {"", hud.prompt != nullptr ? "Swipe to start" : hud.touch_hint};
  if (hud.by_touch && hud.bar) first.meaning = "Drag along the line to seek";
  if (!hud.by_touch && hud.offers_last_death) first = {"I", "See that again"};

  ShortList<KeyHint, 8> shown;
  shown.add_if_room(first);
  float width = width_of(first);
  const float badge = hud.practice ? painter.measure(Font::caption, translate("PRACTICE")).x + spacing : 0;
  width += badge;
  if (!hud.by_touch && width + 2 * spacing + width_of(help_hint) <= room.size().x) {
    width += spacing + width_of(help_hint);
    for (const KeyHint& hint : hints.subspan(1)) {
      if (width + 2 * spacing + width_of(hint) > room.size().x || shown.size() == 7) break;
      width += spacing + width_of(hint);
      shown.add_if_room(hint);
    }
    shown.add_if_room(help_hint);
  }

  Vec2 place = room.centre() - Vec2{width / 2, painter.px(1)};
  if (hud.practice) painter.text(Font::caption, place, anchor::left, palette::orange, translate("PRACTICE"));
  place.x += badge;
  for (const KeyHint& hint : shown) {
    key_caps(painter, place, hint.keys);
    const bool urgent = (hud.prompt != nullptr || hud.offers_last_death) && &hint == shown.begin();
    painter.text(Font::caption, place + Vec2{key_caps_width(painter, hint.keys) + gap, 0}, anchor::left,
                 urgent ? palette::gold : palette::quiet, translate(hint.meaning));
    place.x += width_of(hint) + spacing;
  }
}

void draw_news(Painter& painter, Rect room, std::string_view news) {
  const float width = room.size().x - painter.px(24);
  room.min.y = std::min(room.min.y, room.max.y - painter.measure(Font::body, news, width).y - painter.px(12));
  painter.box(room, palette::raised, 0);
  painter.text(Font::body, room.centre(), anchor::centre, palette::gold, news, width);
}

}  // namespace gridcade::ui
