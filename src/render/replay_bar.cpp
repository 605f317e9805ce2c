#include "render/replay_bar.hpp"

#include <array>

#include "core/message.hpp"

namespace gridcade::render {
namespace {

void fill(Rect rect, Colour colour, float corner_points) {
  ImGui::GetWindowDrawList()->AddRectFilled(im(rect.min), im(rect.max), im(colour), px(corner_points));
}

/// Each kind of mark has its own shape as well as its own colour.
void draw_mark(Vec2 place, Mark mark) {
  if (mark == Mark::death) fill(Rect::around(place, px(3, 16)), palette::coral, 0);
  if (mark == Mark::prize) fill(Rect::around(place, px(7, 7)), palette::gold, 4);
  if (mark == Mark::milestone) fill(Rect::around(place, px(10, 10)), palette::mint, 1);
}

}  // namespace

void draw_replay_bar(const ui::Scrubber& scrubber, const ui::ReplayBar& bar) {
  const auto& [row, track, grip, speed_room] = scrubber;
  const auto text_of = [&](Tick tick) {
    return bar.is_counted ? Insert::grouped(tick).text() : ui::clock_text(tick / ticks_per_second);
  };
  const std::string length = text_of(bar.length);
  text(Font::caption, {row.min.x + px(4), row.centre().y}, anchor::left, palette::text, text_of(bar.tick));
  text(Font::caption, {row.max.x - px(4), row.centre().y}, anchor::right, palette::quiet, length);

  const auto place_of = [&](Tick tick) {
    const float share = static_cast<float>(tick) / static_cast<float>(std::max(bar.length, 1));
    return rounded(Vec2{view::mix(track.min.x, track.max.x, share), track.centre().y});
  };

  ImGui::SetCursorScreenPos(im(track.min));
  ImGui::ProgressBar(static_cast<float>(bar.tick) / static_cast<float>(std::max(bar.length, 1)), im(track.size()), "");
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

  const std::string speed =
      bar.speed < 1 ? format("1/{}×", {static_cast<int>(1 / bar.speed)}) : format("{}×", {static_cast<int>(bar.speed)});
  text(Font::caption, speed_room.centre(), anchor::centre, palette::text, speed);
}

}  // namespace gridcade::render
