// Makes sprites, and gives names to the numbers that `shapes.glsl` reads from their poses.
#pragma once

#include <cstdint>

#include "view/scene.hpp"

namespace gridcade::view {

constexpr Sprite sprite(Shape shape, Vec2 centre, float radius, Colour colour, std::array<float, 4> pose = {}) {
  using enum Shape;
  const bool glows = shape == spark || shape == eater || shape == ghost || shape == key || shape == door ||
                     shape == fruit || shape == explorer;
  const float reach = shape == ring ? 1 + 5.2F * pose[2] : 1.32F;
  return {centre, {radius, radius}, pose, colour, {}, shape, glows ? 1.72F : reach};
}

/// Where in its period a repeating motion is. It has few enough steps for the canvas to keep an image of each.
inline float phase_of(float periods, float steps) { return in_steps(periods - std::floor(periods), steps); }

/// A glowing point.
constexpr Sprite spark(Vec2 centre, float radius, Colour colour) {
  return sprite(Shape::spark, centre, radius, colour);
}

/// `thickness` is a share of the radius. `sweep` is how much of the circle is drawn, clockwise from the top.
constexpr Sprite ring(Vec2 centre, float radius, Colour colour, float thickness, float sweep = 1) {
  return sprite(Shape::ring, centre, radius, colour, {0, 0, thickness, sweep});
}

/// The player. `gape` runs from 0, shut, to 1, so wide that nothing is left.
inline Sprite eater(Vec2 centre, float radius, Vec2 facing, float gape) {
  return sprite(Shape::eater, centre, radius, palette::gold, {facing.x, facing.y, in_steps(gape, 64), 0});
}

enum class Mood : std::uint8_t { calm, angry, scared, eyes_only, watchful, dreamy, horned };

/// `ripple` moves the hem, and has a period of 1.
inline Sprite ghost(Vec2 centre, float radius, Colour colour, Vec2 gaze, Mood mood, float ripple = 0) {
  return sprite(Shape::ghost, centre, radius, colour, {gaze.x, gaze.y, phase_of(ripple, 12), static_cast<float>(mood)});
}

constexpr Sprite chevron(Vec2 centre, float radius, Colour colour, Vec2 pointing) {
  return sprite(Shape::chevron, centre, radius, colour, {pointing.x, pointing.y, 0, 0});
}

/// The exclamation mark of a ghost that has seen the player.
constexpr Sprite alert_over(Vec2 ghost) {
  return sprite(Shape::alert, ghost + Vec2{0.38F, -0.6F}, 0.22F, palette::white);
}

/// The question mark of one that has lost sight of the player.
inline Label puzzlement_over(Vec2 ghost, float share) {
  return {ghost + Vec2{0.42F, -0.62F}, 0.7F, palette::white.faded(3 * (1 - share)), "?"};
}

constexpr Sprite key(Vec2 centre, float radius) { return sprite(Shape::key, centre, radius, palette::gold); }

/// `opened` runs from 0, locked, to 1.
inline Sprite door(Vec2 centre, float radius, float opened) {
  return sprite(Shape::door, centre, radius, palette::mint, {0, 0, in_steps(opened, 12), 0});
}

/// Key Maze's player. `stride` runs from -1 to 1, and lifts one foot or the other.
inline Sprite explorer(Vec2 centre, float radius, Vec2 facing, float stride) {
  return sprite(Shape::explorer, centre, radius, palette::gold, {facing.x, facing.y, in_steps(stride, 2), 0});
}

/// A line with round ends, or with no length a dot.
inline Sprite beam(Vec2 from, Vec2 to, float half_width, Colour colour) {
  const float half_length = std::max(length(to - from) / 2, 0.001F);
  const Vec2 way = from == to ? Vec2{1, 0} : (to - from) * (1 / length(to - from));
  return {.centre = mix(from, to, 0.5F),
          .radii = {half_length + half_width, half_width},
          .pose = {way.x, way.y, half_length / half_width, 0},
          .colour = colour,
          .shape = Shape::beam};
}

/// A rounded box, with an outline in `colour`.
constexpr Sprite plate(Vec2 centre, Vec2 radii, Colour colour, float corner, float line, Colour fill = {0, 0, 0, 0}) {
  return {centre, radii, {radii.x / radii.y, corner / radii.y, line / radii.y, 0}, colour, fill, Shape::plate};
}

/// `line` is the outline's width, as a share of the radius.
constexpr Sprite hexagon(Vec2 centre, float radius, Colour colour, float line = 0.03F, Colour fill = {0, 0, 0, 0}) {
  return {centre, {radius, radius}, {line, 0, 0, 0}, colour, fill, Shape::hexagon};
}

/// A hexagon that is cut into a facet at each corner. Those whose bits are set, clockwise from the top, have the first
/// colour. `turns` is clockwise too.
constexpr Sprite facets(Vec2 centre, float radius, Colour set, Colour unset, unsigned bits, float turns = 0) {
  return {centre, {radius, radius}, {static_cast<float>(bits), turns, 0, 0}, set, unset, Shape::facets};
}

enum class Glazing : std::uint8_t { lit, hatched, outlined, dashed, framing };

/// Three facets that meet at its centre. `tip` is 1 if it points up, and -1 if down. `fill` is for one that is not lit.
constexpr Sprite triangle(Vec2 centre, float radius, float tip, Glazing glazing, Colour colour,
                          Colour fill = {0, 0, 0, 0}) {
  return {centre, {radius, radius}, {tip, static_cast<float>(glazing), 0, 0}, colour, fill, Shape::triangle};
}

/// A replay's player, who runs beside the live one.
constexpr Sprite as_rival(Sprite player) {
  player.colour = palette::cyan.faded(0.5F);
  return player;
}

/// The player spinning away to nothing, as `gone` runs from 0 to 1.
inline Sprite vanishing(const Sprite& player, float gone) {
  const Vec2 spun = unit_vector(gone * gone * 1.5F);
  const auto [x, y, gape, unused] = player.pose;
  const Vec2 facing{x * spun.x - y * spun.y, x * spun.y + y * spun.x};
  return eater(player.centre, player.radii.x * (1 - gone * gone), facing, mix(gape, 0.7F, gone));
}

}  // namespace gridcade::view
