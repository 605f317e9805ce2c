#include "render/hud.hpp"

#include <initializer_list>

#include "core/message.hpp"
#include "render/hints.hpp"
#include "render/replay_bar.hpp"
#include "render/tray.hpp"
#include "view/cast.hpp"

namespace gridcade::render {
namespace {

using ui::DialogKind;
using ui::HudButton;

constexpr HudButton help{Icon::help, ui::Show{DialogKind::help}};
constexpr HudButton menu{Icon::menu, ui::Show{DialogKind::menu}};
constexpr HudButton daily{Icon::calendar, ui::StoredAction::play_daily, "Daily"};
constexpr HudButton settings{Icon::sliders, ui::Show{DialogKind::settings}, "Settings"};
constexpr HudButton open{Icon::open, ui::PageAction::choose_file, "Open"};
constexpr HudButton games{Icon::trophy, ui::Show{DialogKind::stored_items}, "Games"};

/// The tabs, the buttons and the list of ghosts.
class Menu {
 public:
  Menu(Painter& painter, view::Scene& figures, const ui::Hud& hud, std::span<const ui::Tab> tabs)
      : painter_(painter), figures_(figures), hud_(hud), tabs_(tabs) {}

  Action draw_column(Rect room) {
    const auto take = [&](float height, float gap) {
      const Rect row = Rect::at(room.min, {room.size().x, painter_.px(height)});
      room.min.y = row.max.y + painter_.px(gap);
      return row;
    };
    if (room.size().y > painter_.px(260)) {
      const Rect brand = take(28, 12);
      const float width = painter_.text(Font::heading, brand.min, anchor::top_left, palette::cyan, "GRID").x;
      painter_.text(Font::heading, brand.min + Vec2{width, 0}, anchor::top_left, palette::text, "CADE");
    }
    const std::optional<Rect> one_row = room.size().y < painter_.px(340) ? std::optional(take(38, 4)) : std::nullopt;
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
      draw_tab(one_row ? part_of(*one_row, index, tabs_.size(), painter_.px(4)) : take(38, 4), index);
    }
    take(4, 4);
    if (room.size().x > painter_.px(190)) {
      draw_buttons(take(38, 4), {hud_.pause, hud_.restart, hud_.mute, help, menu});
    } else {
      draw_buttons(take(38, 4), {hud_.pause, hud_.restart, menu});
    }
    for (const auto& [left, right] :
         {std::pair{own(0), open}, {hud_.replay, games}, {daily, own(1)}, {own(2), settings}}) {
      if (room.size().y > painter_.px(38 + 24)) draw_buttons(take(38, 4), {left, right});
    }
    painter_.line(Font::caption, take(24, 4).min + painter_.px(4, 6), anchor::top_left, palette::quiet, hud_.title,
                  room.size().x - painter_.px(4));
    draw_ghosts(room);
    return chosen_;
  }

  Action draw_row(Rect room) {
    const bool roomy = room.size().x > painter_.px(620);
    const float gap = painter_.px(4);
    const float buttons = std::min(painter_.px(roomy ? 344 : 240), room.size().x * 0.6F);
    const float tabs = std::min(room.size().x - buttons - 3 * gap, painter_.px(156) * static_cast<float>(tabs_.size()));
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
      draw_tab(part_of(Rect::at(room.min, {tabs, room.size().y}), index, tabs_.size(), gap), index);
    }
    room.min.x = room.max.x - buttons;
    if (roomy) {
      draw_buttons(room, {hud_.pause, hud_.restart, own(0), open, hud_.replay, games, hud_.mute, help, menu});
    } else {
      draw_buttons(room, {hud_.pause, hud_.restart, hud_.replay, hud_.mute, menu});
    }
    return chosen_;
  }

 private:
  [[nodiscard]] HudButton own(std::size_t index) const {
    return index < hud_.game_buttons.size() ? hud_.game_buttons.begin()[index] : HudButton{};
  }

  void draw_buttons(Rect row, std::initializer_list<HudButton> buttons) {
    for (std::size_t index = 0; const HudButton& button : buttons) {
      const Rect rect = part_of(row, index++, buttons.size(), painter_.px(4));
      if (!ui::is_something(button.action)) continue;
      if (icon_button(painter_, rect, button.icon, translate(button.text))) chosen_ = button.action;
    }
  }

  void draw_tab(Rect rect, std::size_t index) {
    const Touch touch = clickable(rect);
    const bool current = index == hud_.game;
    const bool has_text = rect.size().x > painter_.px(134);
    const Vec2 start{rect.min.x, rect.centre().y};
    painter_.box(rect, plate_colour(touch, current ? palette::raised : palette::night), 9);
    painter_.frame(rect, current ? palette::outline : palette::raised, 9);
    view::Sprite emblem = tabs_[index].emblem;
    emblem.centre = has_text ? start + painter_.px(20, 0) : rect.centre();
    emblem.radii = emblem.radii * painter_.px(9);
    figures_.add(emblem);
    if (has_text) {
      painter_.text(Font::body, start + painter_.px(38, 0), anchor::left, current ? palette::text : palette::quiet,
                    translate(tabs_[index].title));
    }
    if (touch.clicked) chosen_ = ui::SwitchGame{index};
  }

  void draw_ghosts(Rect room) {
    const float height = painter_.px(44);
    const auto count = std::min(hud_.ghosts.size(), static_cast<std::size_t>(std::max(room.size().y / height, 0.F)));
    Vec2 corner{room.min.x, room.max.y - height * static_cast<float>(count)};
    for (std::size_t id = 0; const ui::GhostStatus& status : std::span(hud_.ghosts.begin(), count)) {
      const Rect row = Rect::at(corner, {room.size().x, height});
      const Touch touch = clickable(row);
      if (touch.hovered) painter_.box(row, palette::panel, 9);
      if (touch.clicked) chosen_ = ui::Show{DialogKind::ghost, static_cast<int>(id)};
      const view::Character& character = view::character_of(id++);
      const Colour colour = status.mood == view::Mood::scared ? palette::blue : character.colour;
      figures_.add(view::ghost(corner + painter_.px(22, 22), painter_.px(13), colour, {0.6F, 0}, status.mood));
      painter_.text(Font::body, corner + painter_.px(46, 14), anchor::left, character.colour, character.name);
      painter_.text(Font::caption, corner + painter_.px(46, 31), anchor::left, palette::quiet, translate(status.doing));
      corner.y += height;
    }
  }

  Painter& painter_;
  view::Scene& figures_;
  const ui::Hud& hud_;
  std::span<const ui::Tab> tabs_;
  Action chosen_;
};

}  // namespace

Action draw_hud(Painter& painter, const ui::Frame& frame) {
  const ui::Layout& layout = frame.layout;
  const ui::Hud& hud = frame.hud;
  view::Scene& figures = painter.new_scene({{}, layout.hints.max});
  Menu buttons(painter, figures, hud, frame.tabs);
  const Action action = layout.flanked ? buttons.draw_column(layout.menu) : buttons.draw_row(layout.menu);
  draw_hints(painter, frame);
  const Action in_tray = hud.tray.pictures > 0 ? draw_tray(painter, frame) : Action{};
  painter.place(figures);
  const Action on_bar = hud.bar ? draw_replay_bar(painter, layout.replay_bar, *hud.bar) : Action{};
  if (!hud.toast.empty()) draw_toast(painter, layout.hints, hud.toast);
  if (ui::is_something(in_tray)) return in_tray;
  return ui::is_something(on_bar) ? on_bar : action;
}

}  // namespace gridcade::render
