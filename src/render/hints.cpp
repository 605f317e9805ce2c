#include "render/hints.hpp"

#include "core/message.hpp"

namespace gridcade::render {
namespace {

constexpr float cap_height = 20;
constexpr float cap_gap = 3;
constexpr float meaning_gap = 4;
constexpr float hint_gap = 22;

float cap_width(const std::string& key) {
  return std::max(measure(Font::caption, key).x + px(key.size() > 3 ? 12 : 6), px(cap_height));
}

float width_of(const ui::KeyRow& hint) {
  float width = px(meaning_gap) + measure(Font::caption, hint.meaning).x + px(hint_gap);
  for (const std::string& key : hint.keys) width += cap_width(key) + px(cap_gap);
  return width;
}

/// `pen` is the middle of its left edge.
void draw_hint(Vec2 pen, const ui::KeyRow& hint, Colour colour) {
  for (const std::string& key : hint.keys) {
    const Rect cap = Rect::at(rounded(pen - px(0, cap_height / 2)), {cap_width(key), px(cap_height)});
    ImGui::GetWindowDrawList()->AddRectFilled(im(cap.min), im(cap.max), im(palette::raised), px(5));
    text(Font::caption, cap.centre(), anchor::centre, palette::text, key);
    pen.x += cap.size().x + px(cap_gap);
  }
  text(Font::caption, pen + px(meaning_gap, 0), anchor::left, colour, hint.meaning);
}

}  // namespace

void draw_hints(Rect room, const ui::Hud& hud) {
  const ui::KeyRow badge{{}, hud.is_practice ? translate("PRACTICE") : ""};
  std::vector<ui::KeyRow> hints = key_hints(hud);
  float width = (hud.is_practice ? width_of(badge) : 0) - px(hint_gap);
  for (const ui::KeyRow& hint : hints) width += width_of(hint);
  // The first hint and the last, which leads to all others, stay the longest.
  while (!hints.empty() && width > room.size().x) {
    const auto dropped = hints.end() - (hints.size() > 2 ? 2 : 1);
    width -= width_of(*dropped);
    hints.erase(dropped);
  }

  Vec2 pen = room.centre() - Vec2{width / 2, 0};
  draw_hint(pen, badge, palette::orange);
  pen.x += hud.is_practice ? width_of(badge) : 0;
  for (const ui::KeyRow& hint : hints) {
    draw_hint(pen, hint, hud.prompt && &hint == hints.data() ? palette::gold : palette::quiet);
    pen.x += width_of(hint);
  }
}

}  // namespace gridcade::render
