// A rectangle of whole pixels.
#pragma once

#include "view/geometry.hpp"

namespace gridcade::render {

struct Box {
  int left = 0;
  int top = 0;
  /// Just past its last pixels.
  int right = 0;
  int bottom = 0;

  /// Every pixel that the rectangle touches.
  static Box around(view::Rect rect) {
    return {static_cast<int>(std::floor(rect.min.x)), static_cast<int>(std::floor(rect.min.y)),
            static_cast<int>(std::ceil(rect.max.x)), static_cast<int>(std::ceil(rect.max.y))};
  }

  [[nodiscard]] constexpr view::Rect rect() const {
    return {{static_cast<float>(left), static_cast<float>(top)},
            {static_cast<float>(right), static_cast<float>(bottom)}};
  }
  [[nodiscard]] constexpr int width() const { return right - left; }
  [[nodiscard]] constexpr int height() const { return bottom - top; }
  [[nodiscard]] constexpr int count() const { return width() * height(); }
  [[nodiscard]] constexpr bool is_empty() const { return right <= left || bottom <= top; }
  [[nodiscard]] constexpr Box moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
  [[nodiscard]] constexpr Box within(Box other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  [[nodiscard]] constexpr Box including(Box other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  constexpr bool operator==(const Box&) const = default;
};

}  // namespace gridcade::render
