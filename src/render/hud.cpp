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

bool tab_button(Rect rect, const ui::Tab& tab, bool is_current, view::Scene& figures) {
  const bool has_label = rect.size().x > px(134);
  view::Sprite emblem = tab.emblem;
  emblem.centre = has_label ? Vec2{rect.min.x + px(20), rect.centre().y} : rect.centre();
  emblem.radii = emblem.radii * px(10);
  figures.add(emblem);
  return button(rect, has_label ? translate(tab.title).c_str() : "", is_current ? Look::chosen : Look::plain,
                Font::body, anchor::left);
}

}  // namespace

Action draw_hud(const ui::Frame& frame, view::Scene& figures) {
  const ui::Layout& layout = frame.layout;
  const ui::Hud& hud = frame.hud;
  Action chosen;
  const auto take = [&](const Action& action) { chosen = ui::is_something(action) ? action : chosen; };
  if (layout.brand) draw_brand(*layout.brand);
  for (std::size_t index = 0; index < frame.tabs.size(); ++index) {
    if (tab_button(layout.tabs.at(index), frame.tabs[index], index == hud.game, figures)) take(ui::SwitchGame{index});
  }
  for (std::size_t index = 0; const ui::HudButton& each : hud.buttons()) {
    if (icon_button(layout.buttons.at(index++), each.icon, translate(each.text).c_str())) take(each.action);
  }
  if (layout.scores) draw_scores(figures, *layout.scores, hud.stats);
  draw_hints(layout.hints, hud);
  if (hud.tray.pictures > 0) take(draw_tray(frame));
  if (hud.bar) take(draw_replay_bar(layout.replay_bar, *hud.bar));
  return chosen;
}

}  // namespace gridcade::render
