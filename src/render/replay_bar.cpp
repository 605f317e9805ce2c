#include "render/replay_bar.hpp"

#include <array>

#include "core/message.hpp"
#include "render/widgets.hpp"

namespace gridcade::render {
namespace {

using ui::Navigation;
using ui::ReplayAction;
using ui::ReplayBar;

/// Each kind of mark has its own shape as well as its own colour.
void draw_mark(Painter& painter, Vec2 place, Mark mark) {
  if (mark == Mark::death) painter.box(Rect::around(place, painter.px(3, 16)), palette::coral, 0);
  if (mark == Mark::prize) painter.box(Rect::around(place, painter.px(7, 7)), palette::gold, 4);
  if (mark == Mark::milestone) painter.box(Rect::around(place, painter.px(10, 10)), palette::mint, 1);
}

Action draw_scrubber(Painter& painter, Rect row, const ReplayBar& bar) {
  const auto text_of = [&](Tick tick) {
    return bar.is_counted ? Insert::grouped(tick).text() : ui::clock_text(tick / ticks_per_second);
  };
  const std::string length = text_of(bar.length);
  const float margin = painter.measure(Font::caption, length).x + painter.px(20);
  painter.text(Font::caption, {row.min.x + painter.px(4), row.centre().y}, anchor::left, palette::text,
               text_of(bar.tick));
  painter.text(Font::caption, {row.max.x - painter.px(4), row.centre().y}, anchor::right, palette::quiet, length);

  const Rect track = Rect::around(row.centre(), {std::max(row.size().x - 2 * margin, 1.F), painter.px(4)});
  const auto place_of = [&](Tick tick) {
    const float share = static_cast<float>(tick) / static_cast<float>(std::max(bar.length, 1));
    return rounded(Vec2{view::mix(track.min.x, track.max.x, share), track.centre().y});
  };
  const Touch touch = clickable(Rect::around(row.centre(), {track.size().x + painter.px(16), row.size().y}));
  painter.box(track, palette::raised, 2);
  painter.box({track.min, {place_of(bar.tick).x, track.max.y}}, palette::cyan, 2);
  // In a long game many marks fall on one spot, where one of each kind is enough.
  std::array<float, 4> free_from{};
  for (const TimedMark& mark : bar.timeline->marks()) {
    const Vec2 place = place_of(mark.tick);
    float& free = free_from[std::to_underlying(mark.mark)];
    if (place.x < free) continue;
    draw_mark(painter, place, mark.mark);
    free = place.x + painter.px(6);
  }
  const float knob = touch.hovered || touch.held ? 18 : 14;
  painter.box(Rect::around(place_of(bar.tick), painter.px(knob, knob)), palette::text, knob);

  if (!touch.held && !touch.clicked) return {};
  const float share = view::ramp(track.min.x, track.max.x, ImGui::GetIO().MousePos.x);
  return ui::Seek{static_cast<int>(std::rint(share * static_cast<float>(bar.length)))};
}

Action draw_transport(Painter& painter, Rect row, const ReplayBar& bar) {
  const std::array<std::pair<Icon, Action>, 8> buttons{
      {{Icon::first, ui::Seek{0}},
       {Icon::previous_mark, ReplayAction::previous_mark},
       {Icon::previous, ReplayAction::step_back},
       {bar.motion == Toward::start ? Icon::pause : Icon::reverse, ReplayAction::play_backward},
       {bar.motion == Toward::end ? Icon::pause : Icon::play, ReplayAction::play},
       {Icon::next, ReplayAction::step_on},
       {Icon::next_mark, ReplayAction::next_mark},
       {Icon::last, ui::Seek{bar.length}}}};
  const auto part = [&](std::size_t index) { return part_of(row, index, buttons.size() + 3, painter.px(3)); };
  Action chosen;
  for (std::size_t index = 0; const auto& [icon, action] : buttons) {
    if (icon_button(painter, part(index++), icon)) chosen = action;
  }
  if (icon_button(painter, part(buttons.size()), Icon::less)) chosen = ReplayAction::slower;
  const std::string speed =
      bar.speed < 1 ? format("1/{}×", {static_cast<int>(1 / bar.speed)}) : format("{}×", {static_cast<int>(bar.speed)});
  painter.text(Font::caption, part(buttons.size() + 1).centre(), anchor::centre, palette::text, speed);
  if (icon_button(painter, part(buttons.size() + 2), Icon::more)) chosen = ReplayAction::faster;
  return chosen;
}

Action draw_ways_out(Painter& painter, Rect row, const ReplayBar& bar) {
  constexpr std::array<std::pair<const char*, Action>, 5> all{{{"Take over", Navigation::take_over},
                                                               {"Race", Navigation::race},
                                                               {"New game", Navigation::new_game_like_replay},
                                                               {"Share", ui::Show{ui::DialogKind::sharing}},
                                                               {"Close", Navigation::to_play}}};
  const std::span buttons = std::span(all).subspan(bar.is_position_log ? 2 : 0);
  Action chosen;
  for (std::size_t index = 0; const auto& [text, action] : buttons) {
    const Emphasis emphasis = action == Action(Navigation::take_over) ? Emphasis::chosen : Emphasis::plain;
    if (button(painter, part_of(row, index++, buttons.size(), painter.px(4)), translate(text), emphasis))
      chosen = action;
  }
  return chosen;
}

}  // namespace

Action draw_replay_bar(Painter& painter, Rect room, const ReplayBar& bar) {
  const float height = painter.px(ui::bar_row_points - 4);
  const auto row = [&](float index) {
    return Rect::at(room.min + painter.px(0, index * ui::bar_row_points), {room.size().x, height});
  };
  Rect transport = row(1);
  Rect ways_out = row(2);
  if (ways_out.max.y > room.max.y) {
    ways_out = transport;
    transport.max.x = transport.min.x + std::min(painter.px(470), room.size().x * 0.52F);
    ways_out.min.x = std::max(ways_out.max.x - painter.px(500), transport.max.x + painter.px(8));
  }
  Action chosen;
  for (const Action action : {draw_scrubber(painter, row(0), bar), draw_transport(painter, transport, bar),
                              draw_ways_out(painter, ways_out, bar)}) {
    if (ui::is_something(action)) chosen = action;
  }
  return chosen;
}

}  // namespace gridcade::render
