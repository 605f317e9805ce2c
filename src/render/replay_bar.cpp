#include "render/replay_bar.hpp"

#include <array>

#include "core/message.hpp"

namespace gridcade::render {
namespace {

using ui::Navigation;
using ui::ReplayAction;
using ui::ReplayBar;

void fill(Rect rect, Colour colour, float corner_points) {
  ImGui::GetWindowDrawList()->AddRectFilled(im(rect.min), im(rect.max), im(colour), px(corner_points));
}

/// Each kind of mark has its own shape as well as its own colour.
void draw_mark(Vec2 place, Mark mark) {
  if (mark == Mark::death) fill(Rect::around(place, px(3, 16)), palette::coral, 0);
  if (mark == Mark::prize) fill(Rect::around(place, px(7, 7)), palette::gold, 4);
  if (mark == Mark::milestone) fill(Rect::around(place, px(10, 10)), palette::mint, 1);
}

Action draw_scrubber(Rect row, const ReplayBar& bar) {
  const auto text_of = [&](Tick tick) {
    return bar.is_counted ? Insert::grouped(tick).text() : ui::clock_text(tick / ticks_per_second);
  };
  const std::string length = text_of(bar.length);
  const float margin = measure(Font::caption, length).x + px(20);
  text(Font::caption, {row.min.x + px(4), row.centre().y}, anchor::left, palette::text, text_of(bar.tick));
  text(Font::caption, {row.max.x - px(4), row.centre().y}, anchor::right, palette::quiet, length);

  const Rect track = Rect::around(row.centre(), {std::max(row.size().x - 2 * margin, 1.F), px(4)});
  const auto place_of = [&](Tick tick) {
    const float share = static_cast<float>(tick) / static_cast<float>(std::max(bar.length, 1));
    return rounded(Vec2{view::mix(track.min.x, track.max.x, share), track.centre().y});
  };
  // ImGui's slider would bring its text editor and a parser of numbers into the page.
  ImGui::SetCursorScreenPos(im(track.min));
  ImGui::ProgressBar(static_cast<float>(bar.tick) / static_cast<float>(std::max(bar.length, 1)), im(track.size()), "");
  const Rect grip = Rect::around(row.centre(), {track.size().x + px(16), row.size().y});
  ImGui::SetCursorScreenPos(im(grip.min));
  const bool is_dragged = ImGui::InvisibleButton("scrubber", im(grip.size())) || ImGui::IsItemActive();
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  // In a long game many marks fall on one spot, where one of each kind is enough.
  std::array<float, 4> free_from{};
  for (const TimedMark& mark : bar.timeline->marks()) {
    const Vec2 place = place_of(mark.tick);
    float& free = free_from[std::to_underlying(mark.mark)];
    if (place.x < free) continue;
    draw_mark(place, mark.mark);
    free = place.x + px(6);
  }
  const float knob = ImGui::IsItemHovered() || is_dragged ? 18 : 14;
  fill(Rect::around(place_of(bar.tick), px(knob, knob)), palette::text, knob);

  if (!is_dragged) return {};
  const float share = view::ramp(track.min.x, track.max.x, ImGui::GetIO().MousePos.x);
  return ui::Seek{static_cast<int>(std::rint(share * static_cast<float>(bar.length)))};
}

Action draw_transport(Rect row, const ReplayBar& bar) {
  const std::array<std::pair<Icon, Action>, 8> buttons{
      {{Icon::first, ui::Seek{0}},
       {Icon::previous_mark, ReplayAction::previous_mark},
       {Icon::previous, ReplayAction::step_back},
       {bar.motion == Toward::start ? Icon::pause : Icon::reverse, ReplayAction::play_backward},
       {bar.motion == Toward::end ? Icon::pause : Icon::play, ReplayAction::play},
       {Icon::next, ReplayAction::step_on},
       {Icon::next_mark, ReplayAction::next_mark},
       {Icon::last, ui::Seek{bar.length}}}};
  const auto part = [&](std::size_t index) { return ui::part_of(row, index, buttons.size() + 3, px(3)); };
  Action chosen;
  for (std::size_t index = 0; const auto& [icon, action] : buttons) {
    if (icon_button(part(index++), icon, "", action == Action(ReplayAction::play) ? Look::main : Look::plain))
      chosen = action;
  }
  if (icon_button(part(buttons.size()), Icon::less)) chosen = ReplayAction::slower;
  const std::string speed =
      bar.speed < 1 ? format("1/{}×", {static_cast<int>(1 / bar.speed)}) : format("{}×", {static_cast<int>(bar.speed)});
  text(Font::caption, part(buttons.size() + 1).centre(), anchor::centre, palette::text, speed);
  if (icon_button(part(buttons.size() + 2), Icon::more)) chosen = ReplayAction::faster;
  return chosen;
}

Action draw_ways_out(Rect row, const ReplayBar& bar) {
  constexpr std::array<std::pair<Phrase, Action>, 5> all{{{N_("Take over"), Navigation::take_over},
                                                          {N_("Race"), Navigation::race},
                                                          {N_("New game"), Navigation::new_game_like_replay},
                                                          {N_("Share"), ui::Show{ui::DialogKind::sharing}},
                                                          {N_("Close"), Navigation::to_play}}};
  Action chosen;
  for (std::size_t index = 0; const auto& [label, action] : all) {
    const bool is_refused = (action == Action(Navigation::take_over) && !bar.can_take_over) ||
                            (action == Action(Navigation::race) && !bar.can_race);
    if (button(ui::part_of(row, index++, all.size(), px(4)), translate(label).c_str(),
               is_refused ? Look::unavailable : Look::chosen, Font::caption)) {
      chosen = action;
    }
  }
  return chosen;
}

}  // namespace

Action draw_replay_bar(Rect room, const ReplayBar& bar) {
  const float height = px(ui::bar_row_points - 4);
  const auto row = [&](float index) {
    return Rect::at(room.min + px(0, index * ui::bar_row_points), {room.size().x, height});
  };
  Rect transport = row(1);
  Rect ways_out = row(2);
  if (ways_out.max.y > room.max.y) {
    ways_out = transport;
    transport.max.x = transport.min.x + std::min(px(470), room.size().x * 0.52F);
    ways_out.min.x = std::max(ways_out.max.x - px(500), transport.max.x + px(8));
  }
  Action chosen;
  for (const Action action :
       {draw_scrubber(row(0), bar), draw_transport(transport, bar), draw_ways_out(ways_out, bar)}) {
    if (ui::is_something(action)) chosen = action;
  }
  return chosen;
}

}  // namespace gridcade::render
