#include "render/hud.hpp"

#include "core/message.hpp"
#include "render/hints.hpp"
#include "render/replay_bar.hpp"
#include "render/scores.hpp"
#include "render/tray.hpp"

namespace gridcade::render {
namespace {

void draw_brand(Rect room) {
  const float width = text(Font::heading, room.min, anchor::top_left, palette::cyan, "GRID").x;
  text(Font::heading, room.min + Vec2{width, 0}, anchor::top_left, palette::text, "CADE");
}

void draw_tab(const ui::PlacedButton& tab, view::Sprite emblem, view::Scene& figures) {
  const bool has_label = tab.rect.size().x > px(134);
  emblem.centre = has_label ? Vec2{tab.rect.min.x + px(20), tab.rect.centre().y} : tab.rect.centre();
  emblem.radii = emblem.radii * px(10);
  figures.add(emblem);
  button(tab.rect, has_label ? translate(tab.label).c_str() : "", tab.look, Font::body, anchor::left);
}

}  // namespace

void draw_hud(const ui::Frame& frame, view::Scene& figures) {
  const ui::Layout& layout = frame.layout;
  const ui::Hud& hud = frame.hud;
  if (layout.brand) draw_brand(*layout.brand);
  for (std::size_t index = 0; const ui::PlacedButton& tab : tab_buttons(frame))
    draw_tab(tab, frame.tabs[index++].emblem, figures);
  for (const ui::PlacedButton& each : other_buttons(frame)) {
    if (each.icon) {
      icon_button(each.rect, *each.icon, translate(each.label).c_str(), each.look, each.icon_colour);
    } else {
      button(each.rect, translate(each.label).c_str(), each.look, Font::caption);
    }
  }
  if (layout.scores) draw_scores(figures, *layout.scores, hud.stats);
  draw_hints(layout.hints, hud);
  if (hud.tray.pictures > 0) draw_tray(frame);
  if (hud.bar) draw_replay_bar(scrubber_of(frame), *hud.bar);
}

}  // namespace gridcade::render
