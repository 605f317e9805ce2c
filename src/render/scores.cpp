#include "render/scores.hpp"

#include "core/message.hpp"
#include "view/figures.hpp"

namespace gridcade::render {
namespace {

using ui::Stat;

constexpr float life_pitch = 21;

float width_of(const Stat& stat) {
  const float value = stat.form == Stat::Form::lives ? px(life_pitch) * static_cast<float>(stat.whole)
                                                     : measure(Font::heading, text_of(stat)).x;
  return std::max(value, measure(Font::small, translate(stat.label)).x);
}

void draw_lives(view::Scene& figures, Vec2 corner, const Stat& stat) {
  Vec2 place = corner + px(9, 14);
  for (int life = 0; life < stat.whole; ++life, place.x += px(life_pitch)) {
    figures.add(life < stat.value ? view::eater(place, px(9), {1, 0}, 0.22F)
                                  : view::ring(place, px(7), palette::outline, 0.1F));
  }
}

/// Returns the height that it took.
float draw_stat(view::Scene& figures, Vec2 corner, const Stat& stat, Font font, Colour colour) {
  const float label = text(Font::small, corner, anchor::top_left, palette::quiet, translate(stat.label)).y;
  corner.y += label;
  if (stat.form == Stat::Form::lives) {
    draw_lives(figures, corner, stat);
  } else {
    text(font, corner, anchor::top_left, colour, text_of(stat));
  }
  return label + font_of(font).FontSize;
}

bool is_headline(const Stat& stat, std::span<const Stat> all) {
  return stat.form == Stat::Form::player ? stat.whole == 1 : &stat == all.data();
}

void draw_column(view::Scene& figures, Rect room, std::span<const Stat> stats) {
  const float gap = px(room.size().y > px(420) ? 22 : 6);
  Vec2 corner = room.min;
  for (const Stat& stat : stats) {
    if (corner.y + px(40) > room.max.y) break;
    // Two players' scores keep one size, so that nothing moves as the turn passes.
    const bool is_main = &stat == stats.data() || stat.form == Stat::Form::player;
    const bool is_large = is_main && measure(Font::score, text_of(stat)).x <= room.size().x;
    corner.y += gap + draw_stat(figures, corner, stat, is_large ? Font::score : Font::heading,
                                is_headline(stat, stats) ? palette::gold : palette::text);
  }
}

void draw_row(view::Scene& figures, Rect room, std::span<const Stat> stats) {
  // Each has a slot of its own, so that a growing score does not push the others about.
  const auto slots = std::clamp<std::size_t>(static_cast<std::size_t>(room.size().x / px(68)), 1, stats.size());
  const float slot = std::min(room.size().x / static_cast<float>(slots), px(150));
  const float left = room.centre().x - slot * static_cast<float>(slots) / 2 + px(4);
  Vec2 corner{left, room.min.y};
  for (float index = 0; const Stat& stat : stats.first(slots)) {
    corner.x = std::max(corner.x, left + slot * index++);
    if (corner.x + width_of(stat) > room.max.x + px(4) && &stat != stats.data()) break;
    draw_stat(figures, corner, stat, Font::heading, is_headline(stat, stats) ? palette::gold : palette::text);
    corner.x += width_of(stat) + px(16);
  }
}

}  // namespace

void draw_scores(view::Scene& figures, Rect room, std::span<const Stat> stats) {
  (room.size().y > px(80) ? draw_column : draw_row)(figures, room, stats);
}

}  // namespace gridcade::render
