// Makes sprites, and gives names to the numbers that `shapes.frag` reads from their poses.
#pragma once

#include <cstdint>

#include "view/scene.hpp"

namespace gridcade::view {

constexpr Sprite sprite(Shape shape, Vec2 centre, float radius, Colour colour, std::array<float, 4> pose = {}) {
  return {.centre = centre, .radii = {radius, radius}, .pose = pose, .colour = colour, .shape = shape};
}

/// A glowing point.
constexpr Sprite spark(Vec2 centre, float radius, Colour colour) {
  return sprite(Shape::spark, centre, radius, colour);
}

/// `thickness` is a share of the radius. `sweep` is how much of the circle is drawn, clockwise from the top.
constexpr Sprite ring(Vec2 centre, float radius, Colour colour, float thickness, float sweep = 1) {
  return sprite(Shape::ring, centre, radius, colour, {0, 0, thickness, sweep});
}

/// The player. `gape` runs from 0, shut, to 1, so wide that nothing is left.
constexpr Sprite eater(Vec2 centre, float radius, Vec2 facing, float gape) {
  return sprite(Shape::eater, centre, radius, palette::gold, {facing.x, facing.y, gape, 0});
}

enum class Mood : std::uint8_t { calm, angry, scared, eyes_only };

/// `ripple` moves the hem, and has a period of 1.
constexpr Sprite ghost(Vec2 centre, float radius, Colour colour, Vec2 gaze, Mood mood, float ripple = 0) {
  return sprite(Shape::ghost, centre, radius, colour, {gaze.x, gaze.y, ripple, static_cast<float>(mood)});
}

constexpr Sprite chevron(Vec2 centre, float radius, Colour colour, Vec2 pointing) {
  return sprite(Shape::chevron, centre, radius, colour, {pointing.x, pointing.y, 0, 0});
}

/// An exclamation mark on a disc.
constexpr Sprite alert(Vec2 centre, float radius, Colour colour) {
  return sprite(Shape::alert, centre, radius, colour);
}

}  // namespace gridcade::view
