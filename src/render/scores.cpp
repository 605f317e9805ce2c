#include "render/scores.hpp"

#include "core/message.hpp"
#include "view/figures.hpp"

namespace gridcade::render {
namespace {

using ui::Stat;

constexpr float life_pitch = 23;

float width_of(const Painter& painter, const Stat& stat) {
  const float value = stat.form == Stat::Form::lives ? painter.px(life_pitch) * static_cast<float>(stat.whole)
                                                     : painter.measure(Font::heading, text_of(stat)).x;
  return std::max(value, painter.measure(Font::caption, translate(stat.label)).x);
}

void draw_lives(const Painter& painter, view::Scene& figures, Vec2 corner, const Stat& stat) {
  Vec2 place = corner + painter.px(9, 14);
  for (int life = 0; life < stat.whole; ++life, place.x += painter.px(life_pitch)) {
    figures.add(life < stat.value ? view::eater(place, painter.px(9), {1, 0}, 0.22F)
                                  : view::ring(place, painter.px(7), palette::outline, 0.1F));
  }
}

/// Returns the height that it took.
float draw_stat(Painter& painter, view::Scene& figures, Vec2 corner, const Stat& stat, Font font, Colour colour) {
  const float label = painter.text(Font::caption, corner, anchor::top_left, palette::quiet, translate(stat.label)).y;
  corner.y += label;
  if (stat.form == Stat::Form::lives) {
    draw_lives(painter, figures, corner, stat);
  } else {
    painter.text(font, corner, anchor::top_left, colour, text_of(stat));
  }
  return label + painter.measure(font, "").y;
}

void draw_bar(Painter& painter, Rect track, const Stat& stat) {
  const float done = 1 - static_cast<float>(stat.value) / static_cast<float>(stat.whole);
  painter.box(track, palette::raised, 2);
  if (done > 0) painter.box(Rect::at(track.min, {track.size().x * done, track.size().y}), palette::cyan, 2);
}

void draw_column(Painter& painter, view::Scene& figures, Rect room, std::span<const Stat> stats) {
  const float gap = painter.px(room.size().y > painter.px(420) ? 22 : 8);
  Vec2 corner = room.min;
  for (const Stat& stat : stats) {
    if (corner.y + painter.px(50) > room.max.y) break;
    const bool headline = &stat == stats.data();
    const bool large = headline && painter.measure(Font::score, text_of(stat)).x <= room.size().x;
    corner.y += draw_stat(painter, figures, corner, stat, large ? Font::score : Font::heading,
                          headline ? palette::gold : palette::text);
    if (stat.form == Stat::Form::countdown) {
      draw_bar(painter, Rect::at(corner + painter.px(0, 4), {room.size().x * 0.7F, painter.px(4)}), stat);
      corner.y += painter.px(8);
    }
    corner.y += gap;
  }
}

void draw_row(Painter& painter, view::Scene& figures, Rect room, std::span<const Stat> stats) {
  // Each has a slot of its own, so that a growing score does not push the others about.
  const auto slots = std::clamp<std::size_t>(static_cast<std::size_t>(room.size().x / painter.px(84)), 1, stats.size());
  const float slot = std::min(room.size().x / static_cast<float>(slots), painter.px(150));
  Vec2 corner{room.centre().x - slot * static_cast<float>(slots) / 2 + painter.px(4), room.min.y};
  for (const Stat& stat : stats.first(slots)) {
    const float width = width_of(painter, stat);
    if (corner.x + width > room.max.x) break;
    draw_stat(painter, figures, corner, stat, Font::heading, &stat == stats.data() ? palette::gold : palette::text);
    corner.x += std::max(slot, width + painter.px(10));
  }
}

}  // namespace

void draw_scores(Painter& painter, view::Scene& figures, Rect room, std::span<const Stat> stats) {
  (room.size().y > painter.px(80) ? draw_column : draw_row)(painter, figures, room, stats);
}

}  // namespace gridcade::render
