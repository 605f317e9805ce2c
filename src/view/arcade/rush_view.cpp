#include "view/arcade/rush_view.hpp"

#include <ranges>

#include "core/message.hpp"

namespace gridcade::view {
namespace {

using arcade::Follower;
using arcade::Rush;
using arcade::rush_size;

constexpr float follower_radius = 0.42F;

void draw_sleepers(const Rush& state, Scene& scene) {
  for (const Cell cell : rush_size) {
    if (!state.sleepers.has(cell)) continue;
    scene.add(ghost(centre_of(cell) + Vec2{0, 0.08F}, 0.38F, train_colour.faded(0.8F), {0, 1}, Mood::dreamy));
    scene.add(Label{centre_of(cell) + Vec2{0.36F, -0.34F}, 0.42F, palette::text, "z"});
  }
}

void draw_fruit(const Moment<Rush>& moment, Scene& scene) {
  const float swell = 0.5F + 0.5F * wave(phase_of(moment.loop_seconds(), 20));
  for (const arcade::Half& half : moment.after.halves) {
    if (!half.fruit) continue;
    scene.add(ring(centre_of(*half.fruit), 0.72F + 0.14F * swell, rush_fruit_colour, 0.06F));
    scene.add(sprite(Shape::fruit, centre_of(*half.fruit), 0.5F, rush_fruit_colour));
  }
}

/// Followers come and go, so the one to glide from is found by where it woke.
Vec2 follower_place(const Moment<Rush>& moment, const Follower& follower) {
  const arcade::Train& before = moment.before.train;
  const auto earlier = std::ranges::find_if(before.followers(), [&](const Follower& each) {
    return each.joins_at == follower.joins_at && each.bed == follower.bed;
  });
  const arcade::Motion now = moment.after.train.motion_of(follower);
  return glide(moment.as<arcade::State>(), earlier != before.followers().end() ? before.motion_of(*earlier) : now, now);
}

void draw_train(const Moment<Rush>& moment, Scene& scene) {
  const Rush& state = moment.after;
  const bool is_frightened = state.is_train_frightened();
  const Colour colour = is_frightened ? fright_colour(moment.as<arcade::State>()) : train_colour;
  // From the tail, so that each lies over the one behind it.
  for (const Follower& follower : state.train.followers() | std::views::reverse) {
    const Vec2 place = follower_place(moment, follower);
    const Vec2 gaze = unit_vector(state.train.motion_of(follower).heading);
    const Sprite figure = ghost(place, follower_radius, colour, gaze, is_frightened ? Mood::scared : Mood::calm,
                                moment.loop_seconds() * 2);
    add_ghost(moment.as<arcade::State>(), figure, scene);
    if (!follower.has_joined() && !is_frightened) scene.add(alert_over(place));
  }
}

}  // namespace

void draw_rush(const Moment<Rush>& moment, const Effects& effects, ArcadeView& view, Scene& scene) {
  // Each minute has its colours, and the last one the warmest.
  constexpr std::array<std::size_t, 4> looks{2, 0, 1, 1};
  const Rush& state = moment.after;
  view.draw_board(moment.as<arcade::State>(), looks[static_cast<std::size_t>(state.clock / (60 * ticks_per_second))],
                  scene);
  draw_sleepers(state, scene);
  draw_fruit(moment, scene);
  draw_train(moment, scene);
  draw_figures(moment.as<arcade::State>(), effects, scene);
}

}  // namespace gridcade::view
