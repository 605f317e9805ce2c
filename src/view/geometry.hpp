// Points, rectangles and easing for pictures. Floating point starts here: no rule ever sees it.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/grid.hpp"

namespace gridcade::view {

struct Vec2 {
  float x = 0;
  float y = 0;

  constexpr bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
inline float length(Vec2 a) { return std::sqrt(a.x * a.x + a.y * a.y); }
inline Vec2 rounded(Vec2 a) { return {std::rint(a.x), std::rint(a.y)}; }

constexpr Vec2 centre_of(Cell cell) { return {static_cast<float>(cell.col), static_cast<float>(cell.row)}; }
constexpr Vec2 extent_of(GridSize size) { return centre_of({size.rows, size.cols}); }
constexpr Vec2 unit_vector(Direction way) { return centre_of(Cell{} + way); }

struct Rect {
  Vec2 min;
  Vec2 max;

  static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  static constexpr Rect around(Vec2 centre, Vec2 size) { return at(centre - size * 0.5F, size); }

  [[nodiscard]] constexpr Vec2 size() const { return max - min; }
  [[nodiscard]] constexpr Vec2 centre() const { return (min + max) * 0.5F; }
  [[nodiscard]] constexpr Rect grown(float margin) const {
    return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
  }
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
  }
  [[nodiscard]] constexpr bool overlaps(Rect other) const {
    return other.min.x < max.x && other.max.x > min.x && other.min.y < max.y && other.max.y > min.y;
  }
  [[nodiscard]] constexpr Rect including(Vec2 point) const {
    return {{std::min(min.x, point.x), std::min(min.y, point.y)}, {std::max(max.x, point.x), std::max(max.y, point.y)}};
  }
  /// The centre nearest to `wanted` at which something of this size stays inside.
  [[nodiscard]] constexpr Vec2 nearest_centre(Vec2 wanted, Vec2 size) const {
    const Vec2 least = min + size * 0.5F;
    const Vec2 most = max - size * 0.5F;
    return {std::max(std::min(wanted.x, most.x), least.x), std::max(std::min(wanted.y, most.y), least.y)};
  }
  constexpr bool operator==(const Rect&) const = default;
};

/// The largest scale at which something of this size fits the room.
constexpr float fitting_scale(Vec2 size, Vec2 room) { return std::min(room.x / size.x, room.y / size.y); }

template <class T>
constexpr T mix(T from, T to, float share) {
  return from + (to - from) * share;
}

/// 0 up to `from`, 1 from `to` on, and linear between.
constexpr float ramp(float from, float to, float value) { return std::clamp((value - from) / (to - from), 0.F, 1.F); }

/// Rounded to a whole number of `1 / steps`.
inline float in_steps(float value, float steps) { return std::rint(value * steps) / steps; }

constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// A sine wave of period 1, good to a thousandth. The library's sine would add kilobytes to the page.
inline float wave(float turns) {
  const float offset = 2 * (turns - std::rint(turns));
  const float parabola = 4 * offset * (1 - std::abs(offset));
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

inline Vec2 unit_vector(float turns) { return {wave(turns + 0.25F), wave(turns)}; }

}  // namespace gridcade::view
