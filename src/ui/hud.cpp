#include "ui/hud.hpp"

#include <array>
#include <string>

#include "core/message.hpp"
#include "view/cast.hpp"

namespace gridcade::ui {
namespace {

constexpr KeyHint help_hint{"?", "All keys"};

Action draw_buttons(Painter& painter, Rect row, const Hud& hud) {
  const std::array<std::pair<Icon, Action>, 4> buttons{{{hud.paused ? Icon::play : Icon::pause, Action::toggle_pause},
                                                        {Icon::restart, Action::restart},
                                                        {hud.muted ? Icon::muted : Icon::sound, Action::toggle_mute},
                                                        {Icon::help, Action::show_help}}};
  const float gap = painter.px(4);
  const Vec2 size{std::floor((row.size().x + gap) / buttons.size() - gap), row.size().y};
  Action chosen = Action::none;
  for (Vec2 corner = row.min; const auto& [icon, action] : buttons) {
    if (icon_button(painter, Rect::at(corner, size), icon)) chosen = action;
    corner.x += size.x + gap;
  }
  return chosen;
}

void draw_title(Painter& painter, view::Scene& figures, Rect rect, const char* title) {
  painter.box(rect, palette::raised, 9);
  const Vec2 start{rect.min.x, rect.centre().y};
  figures.add(view::eater(start + painter.px(20, 0), painter.px(9), {1, 0}, 0.22F));
  painter.text(Font::body, start + painter.px(38, 0), anchor::left, palette::text, sentence(title));
}

void draw_ghosts(Painter& painter, view::Scene& figures, Rect room, const Hud& hud) {
  const float row = painter.px(46);
  const float height = row * static_cast<float>(hud.ghosts.size());
  if (height > room.size().y) return;
  Vec2 place{room.min.x, room.max.y - height + row / 2};
  for (std::size_t id = 0; const GhostStatus& status : hud.ghosts) {
    const view::Character& character = view::character_of(id++);
    const Colour colour = status.mood == view::Mood::scared ? palette::blue : character.colour;
    figures.add(view::ghost(place + painter.px(20, 0), painter.px(13), colour, {0.6F, 0}, status.mood));
    painter.text(Font::body, place + Vec2{painter.px(44), -painter.px(8)}, anchor::left, character.colour,
                 character.name);
    painter.text(Font::caption, place + painter.px(44, 9), anchor::left,
                 status.mood == view::Mood::angry ? palette::text : palette::quiet, sentence(status.doing));
    place.y += row;
  }
}

Action draw_menu_column(Painter& painter, view::Scene& figures, Rect room, const Hud& hud) {
  const auto take = [&](float height, float gap) {
    const Rect row = Rect::at(room.min, {room.size().x, painter.px(height)});
    room.min.y = row.max.y + painter.px(gap);
    return row;
  };
  const Rect brand = take(28, 12);
  const float width = painter.text(Font::heading, brand.min, anchor::top_left, palette::cyan, "GRID").x;
  painter.text(Font::heading, brand.min + Vec2{width, 0}, anchor::top_left, palette::text, "CADE");
  draw_title(painter, figures, take(38, 12), hud.title);
  const Action action = draw_buttons(painter, take(38, 16), hud);
  draw_ghosts(painter, figures, room, hud);
  return action;
}

Action draw_menu_row(Painter& painter, view::Scene& figures, Rect room, const Hud& hud) {
  draw_title(painter, figures, Rect::at(room.min, {painter.px(112), room.size().y}), hud.title);
  return draw_buttons(painter, {{room.max.x - painter.px(168), room.min.y}, room.max}, hud);
}

void draw_hints(Painter& painter, Rect room, const Hud& hud, std::span<const KeyHint> hints) {
  const float gap = painter.px(7);
  const float spacing = painter.px(22);
  const auto width_of = [&](const KeyHint& hint) {
    return key_caps_width(painter, hint.keys) + gap + painter.measure(Font::caption, sentence(hint.meaning)).x;
  };
  KeyHint first = hints.front();
  if (hud.prompt != nullptr) first.meaning = hud.prompt;
  if (hud.by_touch) first = {"", hud.prompt != nullptr ? "Swipe to start" : "Swipe to steer"};

  ShortList<KeyHint, 8> shown;
  shown.add_if_room(first);
  float width = width_of(first);
  if (!hud.by_touch) {
    width += spacing + width_of(help_hint);
    for (const KeyHint& hint : hints.subspan(1)) {
      if (width + 2 * spacing + width_of(hint) > room.size().x || shown.size() == 7) break;
      width += spacing + width_of(hint);
      shown.add_if_room(hint);
    }
    shown.add_if_room(help_hint);
  }

  Vec2 place = room.centre() - Vec2{width / 2, painter.px(1)};
  for (const KeyHint& hint : shown) {
    key_caps(painter, place, hint.keys);
    const bool urgent = hud.prompt != nullptr && &hint == shown.begin();
    painter.text(Font::caption, place + Vec2{key_caps_width(painter, hint.keys) + gap, 0}, anchor::left,
                 urgent ? palette::gold : palette::quiet, sentence(hint.meaning));
    place.x += width_of(hint) + spacing;
  }
}

}  // namespace

Action draw_hud(Painter& painter, const Layout& layout, const Hud& hud, std::span<const KeyHint> hints) {
  view::Scene& figures = painter.new_scene({{}, layout.hints.max});
  const Action action = layout.flanked ? draw_menu_column(painter, figures, layout.menu, hud)
                                       : draw_menu_row(painter, figures, layout.menu, hud);
  draw_scores(painter, figures, layout, {hud.stats.begin(), hud.stats.end()});
  draw_hints(painter, layout.hints, hud, hints);
  Painter::place(figures);
  return action;
}

}  // namespace gridcade::ui
