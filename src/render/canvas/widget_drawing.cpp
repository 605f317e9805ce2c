#include "render/canvas/widget_drawing.hpp"

#include "render/canvas/font_atlas.hpp"
#include "render/triangles.hpp"

namespace gridcade::render {
namespace {

/// A value that changes evenly over a triangle.
class Plane {
 public:
  Plane(const Triangle& corners, float at_first, float at_second, float at_third)
      : origin_(corners[0].pos), value_(at_first) {
    const ImVec2 second{corners[1].pos.x - origin_.x, corners[1].pos.y - origin_.y};
    const ImVec2 third{corners[2].pos.x - origin_.x, corners[2].pos.y - origin_.y};
    const float area = second.x * third.y - second.y * third.x;
    if (area == 0) return;
    slope_ = {((at_second - value_) * third.y - (at_third - value_) * second.y) / area,
              ((at_third - value_) * second.x - (at_second - value_) * third.x) / area};
  }

  [[nodiscard]] float at(float x, float y) const {
    return value_ + (x - origin_.x) * slope_.x + (y - origin_.y) * slope_.y;
  }

 private:
  ImVec2 origin_;
  ImVec2 slope_;
  float value_;
};

/// The pixels of a row whose centres are inside a triangle. One on an edge belongs to only one of two neighbours.
std::pair<int, int> span_of(const Triangle& corners, float y, Box box) {
  std::pair span{box.right, box.left};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    ImVec2 upper = corners[side].pos;
    ImVec2 lower = corners[(side + 1) % corners.size()].pos;
    if (lower.y < upper.y) std::swap(upper, lower);
    if (y < upper.y || y >= lower.y) continue;
    const auto x = static_cast<int>(std::ceil(view::mix(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y)) - 0.5F));
    span = {std::min(span.first, x), std::max(span.second, x)};
  }
  return {std::max(span.first, box.left), std::min(span.second, box.right)};
}

void draw_triangle(const Triangle& corners, Box box, const ImFontAtlas& atlas, Image target) {
  const auto& [a, b, c] = corners;
  const auto colour = std::bit_cast<view::Colour>(a.col);
  const auto alpha_of = [](const ImDrawVert& corner) { return static_cast<float>(corner.col >> 24U); };
  const Plane alpha(corners, alpha_of(a), alpha_of(b), alpha_of(c));
  const Plane u(corners, a.uv.x, b.uv.x, c.uv.x);
  const Plane v(corners, a.uv.y, b.uv.y, c.uv.y);
  // Without a texture, all three corners name the atlas's one white texel.
  const bool is_plain = a.col == b.col && a.col == c.col && a.uv.x == b.uv.x && a.uv.x == c.uv.x;
  for (int y = box.top; y < box.bottom; ++y) {
    const float centre_y = static_cast<float>(y) + 0.5F;
    const auto [left, right] = span_of(corners, centre_y, box);
    if (is_plain && left < right) blend(target.at(left, y), right - left, pixel_of(colour, colour.alpha));
    for (int x = left; x < right && !is_plain; ++x) {
      const float centre_x = static_cast<float>(x) + 0.5F;
      const unsigned coverage = coverage_at(atlas, u.at(centre_x, centre_y), v.at(centre_x, centre_y));
      const auto opacity = static_cast<unsigned>(std::clamp(alpha.at(centre_x, centre_y), 0.F, 255.F));
      if (coverage != 0) blend(target.at(x, y), 1, pixel_of(colour, coverage * opacity / 255));
    }
  }
}

}  // namespace

void draw_widgets(const ImDrawList& widgets, const ImFontAtlas& atlas, Box patch, Image target) {
  for_each_triangle(widgets, patch,
                    [&](const Triangle& triangle, Box box) { draw_triangle(triangle, box, atlas, target); });
}

}  // namespace gridcade::render
