#include "ui/dialog.hpp"

#include "ui/dialog_content.hpp"
#include "ui/dialog_focus.hpp"

namespace gridcade::ui {
namespace {

constexpr float padding = 20;
constexpr float button_height = 42;

float width_of(const Dialog& dialog) {
  if (dialog.keys.size() > 10) return 900;
  if (!dialog.tiles.empty()) return 680;
  if (!dialog.diagnostics.empty() || !dialog.choices.empty() || !dialog.lines.empty() || dialog.buttons.size() > 3)
    return 560;
  return dialog.keys.empty() && dialog.buttons.size() < 3 && !dialog.portrait ? 340 : 440;
}

Action draw_buttons(Painter& painter, Rect row, const Dialog& dialog, int focus) {
  const int first = count_parts(dialog) - static_cast<int>(dialog.buttons.size());
  Action chosen;
  for (std::size_t index = 0; const DialogButton& each : dialog.buttons) {
    const Emphasis emphasis = std::cmp_equal(index, focus - first) ? Emphasis::strong : Emphasis::plain;
    const Rect rect = part_of(row, index++, dialog.buttons.size(), painter.px(8));
    if (button(painter, rect, translate(each.text), emphasis)) chosen = each.action;
  }
  return chosen;
}

/// Content that is taller than its room scrolls: by the wheel, by dragging, and to follow the focus.
Action draw_scrolling(Painter& painter, Rect room, const ContentOutcome& content, const Dialog& dialog,
                      DialogView& view) {
  float& scroll = view.scroll;
  if (std::exchange(view.scrolled_to, view.focus) != view.focus && content.focus_bottom > 0) {
    scroll = std::min(std::max(scroll, content.focus_bottom - room.size().y), content.focus_top);
  }
  const ImGuiIO& io = ImGui::GetIO();
  const float overflow = std::max(content.height - room.size().y, 0.F);
  const bool dragged = overflow > 0 && io.MouseDragMaxDistanceSqr[0] > painter.px(8) * painter.px(8);
  if (dragged && io.MouseDown[0]) scroll -= io.MouseDelta.y;
  scroll = std::rint(std::clamp(scroll - io.MouseWheel * painter.px(60), 0.F, overflow));
  if (overflow > 0) {
    const float share = room.size().y / content.height;
    const Vec2 corner{room.max.x + painter.px(8), room.min.y + scroll * share};
    painter.box(Rect::at(corner, {painter.px(4), room.size().y * share}), palette::outline, 2);
  }
  ImGui::PushClipRect(im(room.min), im(room.max), /*intersect_with_current_clip_rect=*/true);
  const Action action = draw_content(painter, room.min - Vec2{0, scroll}, room.size().x, dialog, view.focus).action;
  ImGui::PopClipRect();
  return dragged ? Action{} : action;
}

}  // namespace

DialogOutcome draw_dialog(Painter& painter, Vec2 screen, Rect board, const Dialog& dialog, DialogView& view) {
  painter.set_opacity(view.shown);
  painter.box(board, palette::night.faded(0.62F), 0);

  const Rect bounds = Rect{{}, screen}.grown(-painter.px(8));
  const float width = std::min(painter.px(width_of(dialog)), bounds.size().x);
  const float margin = painter.px(std::min(screen.x, screen.y) < painter.px(400) ? 0.7F * padding : padding);
  const float footer = painter.px(button_height + 12);
  if (width < 3 * footer || bounds.size().y < 2 * footer) return {};

  const ContentOutcome content = measure_content(painter, width - 2 * margin, dialog, view.focus);
  const Vec2 size{width, std::min(content.height + footer + 2 * margin, bounds.size().y)};
  const Rect card = Rect::at(rounded(bounds.nearest_centre(board.centre(), size) - size * 0.5F), size);
  const Rect inner = card.grown(-margin);

  const BareWindow window("dialog", card.grown(painter.px(2)), 0);
  painter.box(card, palette::panel, 16);
  painter.frame(card, blend(palette::outline, dialog.accent, 0.35F), 16);
  const Action picked = draw_scrolling(painter, {inner.min, inner.max - Vec2{0, footer}}, content, dialog, view);
  const Action pressed =
      draw_buttons(painter, {{inner.min.x, inner.max.y - painter.px(button_height)}, inner.max}, dialog, view.focus);
  return {pressed ? pressed : picked, card, content.tiles_in_a_row, content.height + footer > inner.size().y + 1};
}

}  // namespace gridcade::ui
