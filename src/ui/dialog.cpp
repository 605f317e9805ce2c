#include "ui/dialog.hpp"

#include "core/message.hpp"

namespace gridcade::ui {
namespace {

constexpr float padding = 20;
constexpr float button_height = 42;

/// Draws downward from the top of `room`, and returns the height that it took.
float draw_content(Painter& painter, Rect room, const Dialog& dialog) {
  constexpr Vec2 top_centre{0.5F, 0};
  Vec2 place{room.centre().x, room.min.y};
  place.y += painter.text(Font::heading, place, top_centre, dialog.accent, sentence(dialog.heading)).y + painter.px(8);
  if (!dialog.figure.empty()) place.y += painter.text(Font::score, place, top_centre, palette::gold, dialog.figure).y;
  for (const std::string& paragraph : dialog.paragraphs) {
    place.y += painter.text(Font::body, place, top_centre, palette::quiet, paragraph, room.size().x).y + painter.px(8);
  }
  for (const KeyHint& hint : dialog.keys) {
    const float middle = place.y + painter.px(16);
    const float divide = room.min.x + painter.px(100);
    key_caps(painter, {divide - key_caps_width(painter, hint.keys), middle}, hint.keys);
    const float left = divide + painter.px(14);
    const Vec2 size = painter.text(Font::body, {left, place.y + painter.px(7)}, anchor::top_left, palette::text,
                                   sentence(hint.meaning), room.max.x - left);
    place.y += size.y + painter.px(9);
  }
  return place.y - room.min.y;
}

Action draw_buttons(Painter& painter, Rect row, const Dialog& dialog) {
  const float gap = painter.px(8);
  const float width = std::floor((row.size().x + gap) / static_cast<float>(dialog.buttons.size()) - gap);
  Action chosen = Action::none;
  for (Vec2 corner = row.min; const DialogButton& each : dialog.buttons) {
    const Emphasis emphasis = &each == dialog.buttons.data() ? Emphasis::strong : Emphasis::plain;
    if (button(painter, Rect::at(corner, {width, row.size().y}), sentence(each.text), emphasis)) chosen = each.action;
    corner.x += width + gap;
  }
  return chosen;
}

/// Content that is taller than its room scrolls, by the wheel or by dragging.
void draw_scrolling(Painter& painter, Rect room, float height, const Dialog& dialog) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID(dialog.heading);
  float scroll = storage.GetFloat(key);
  const float overflow = std::max(height - room.size().y, 0.F);
  if (overflow > 0) {
    const Touch touch = clickable(room);
    if (touch.held) scroll -= ImGui::GetIO().MouseDelta.y;
    if (touch.hovered) scroll -= ImGui::GetIO().MouseWheel * painter.px(40);
    const float share = room.size().y / height;
    const Vec2 corner{room.max.x + painter.px(8), room.min.y + std::clamp(scroll, 0.F, overflow) * share};
    painter.box(Rect::at(corner, {painter.px(4), room.size().y * share}), palette::outline, 2);
  }
  scroll = std::clamp(scroll, 0.F, overflow);
  storage.SetFloat(key, scroll);

  ImGui::PushClipRect(im(room.min), im(room.max), /*intersect_with_current_clip_rect=*/true);
  draw_content(painter, {room.min - Vec2{0, scroll}, room.max}, dialog);
  ImGui::PopClipRect();
}

}  // namespace

Action draw_dialog(Painter& painter, Vec2 screen, Rect focus, const Dialog& dialog, float shown) {
  painter.set_opacity(shown);
  painter.box(focus, palette::night.faded(0.62F), 0);

  const Vec2 most = screen - painter.px(16, 16);
  const float width = std::min(painter.px(dialog.keys.empty() ? 330 : 440), most.x);
  const float margin = painter.px(padding);
  const float footer = painter.px(button_height + 12);
  // Drawing it unseen is the surest way to measure it.
  painter.set_opacity(0);
  const float content = draw_content(painter, Rect::at({}, {width - 2 * margin, 0}), dialog);
  painter.set_opacity(shown);

  const Vec2 size{width, std::min(content + footer + 2 * margin, most.y)};
  const Vec2 wanted = focus.centre() - size * 0.5F;
  const Vec2 limit = screen - size - painter.px(8, 8);
  const Vec2 corner{std::max(std::min(wanted.x, limit.x), painter.px(8)),
                    std::max(std::min(wanted.y, limit.y), painter.px(8))};
  const Rect card = Rect::at(rounded(corner), size);
  const Rect inner = card.grown(-margin);
  if (inner.size().x < footer || inner.size().y <= footer) return Action::none;

  const BareWindow window("dialog", card.grown(painter.px(2)), 0);
  painter.box(card, palette::panel, 16);
  painter.frame(card, blend(palette::outline, dialog.accent, 0.35F), 16);
  draw_scrolling(painter, {inner.min, inner.max - Vec2{0, footer}}, content, dialog);
  return draw_buttons(painter, {{inner.min.x, inner.max.y - painter.px(button_height)}, inner.max}, dialog);
}

}  // namespace gridcade::ui
