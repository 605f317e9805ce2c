#include "render/icons.hpp"

#include <initializer_list>
#include <numbers>

namespace gridcade::render {
namespace {

/// Draws in points from the icon's centre. An icon reaches about 8 each way.
class Pen {
 public:
  Pen(Vec2 centre, Colour colour, float sign)
      : centre_(rounded(centre)), unit_(px(100) / 100), sign_(sign), ink_(im(colour)) {}

  void stroke(std::initializer_list<Vec2> points) const {
    trace(points);
    canvas().PathStroke(ink_, 0, width * unit_);
  }
  /// A convex shape, clockwise.
  void fill(std::initializer_list<Vec2> points) const {
    trace(points);
    canvas().PathFillConvex(ink_);
  }
  /// The ends are in turns, clockwise from the right.
  void arc(Vec2 centre, float radius, float from, float to) const {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    canvas().PathArcTo(im(centre_ + centre * unit_), radius * unit_, from * turn, to * turn);
    canvas().PathStroke(ink_, 0, width * unit_);
  }
  void dot(Vec2 centre, float radius) const {
    canvas().AddCircleFilled(im(centre_ + centre * unit_), radius * unit_, ink_);
  }

 private:
  static constexpr float width = 1.8F;

  static ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
  void trace(std::initializer_list<Vec2> points) const {
    for (const Vec2 point : points) canvas().PathLineTo(im(centre_ + point * unit_ * sign_));
  }

  Vec2 centre_;
  float unit_;
  float sign_;
  ImU32 ink_;
};

}  // namespace

void draw_icon(Icon icon, Vec2 centre, Colour colour) {
  const bool backward =
      icon == Icon::first || icon == Icon::previous_mark || icon == Icon::previous || icon == Icon::reverse;
  // Turned half round, which unlike a mirror keeps shapes clockwise.
  const Pen pen(centre, colour, backward ? -1 : 1);
  switch (icon) {
    case Icon::pause:
      for (const float x : {-5.F, 2.F}) pen.fill({{x, -6}, {x + 3, -6}, {x + 3, 6}, {x, 6}});
      break;
    case Icon::play:
    case Icon::reverse:
      pen.fill({{-4, -7}, {7, 0}, {-4, 7}});
      break;
    case Icon::first:
    case Icon::last:
      pen.fill({{-6, -6}, {3, 0}, {-6, 6}});
      pen.fill({{3, -6}, {6, -6}, {6, 6}, {3, 6}});
      break;
    case Icon::previous_mark:
    case Icon::next_mark:
      pen.stroke({{-6, -5}, {-1, 0}, {-6, 5}});
      pen.dot({backward ? -4.5F : 4.5F, 0}, 2.6F);
      break;
    case Icon::previous:
    case Icon::next:
      pen.stroke({{-2, -5}, {3, 0}, {-2, 5}});
      break;
    case Icon::more:
      pen.stroke({{0, -5}, {0, 5}});
      [[fallthrough]];
    case Icon::less:
      pen.stroke({{-5, 0}, {5, 0}});
      break;
    case Icon::maps:
      for (const Vec2 at : {Vec2{-7, -7}, Vec2{1, -7}, Vec2{-7, 1}, Vec2{1, 1}}) {
        pen.fill({at, at + Vec2{6, 0}, at + Vec2{6, 6}, at + Vec2{0, 6}});
      }
      break;
    case Icon::menu:
      for (const float y : {-5.F, 0.F, 5.F}) pen.stroke({{-7, y}, {7, y}});
      break;
    case Icon::undo:
    case Icon::redo: {
      const float x = icon == Icon::undo ? 1 : -1;
      pen.stroke({{-2 * x, -7}, {-6 * x, -3}, {-2 * x, 1}});
      pen.stroke({{-6 * x, -3}, {2 * x, -3}, {5 * x, -1.5F}, {6 * x, 1.5F}, {5 * x, 4.5F}, {2 * x, 6}, {-3 * x, 6}});
      break;
    }
    case Icon::mirror:
      pen.fill({{-2, -7}, {-2, 6}, {-8, 6}});
      pen.stroke({{2.5F, 0}, {2.5F, -4}, {7, 5.2F}, {2.5F, 5.2F}, {2.5F, 0}});
      break;
    case Icon::pencil:
      pen.fill({{3, -7}, {7, -3}, {-2, 6}, {-7, 7}, {-6, 2}});
      break;
    case Icon::wait:
      pen.stroke({{0, -7}, {5.5F, -7}, {-5.5F, 7}, {5.5F, 7}, {-5.5F, -7}, {0, -7}});
      break;
    case Icon::calendar:
      pen.stroke({{0, 6.5F}, {-6.5F, 6.5F}, {-6.5F, -5}, {6.5F, -5}, {6.5F, 6.5F}, {0, 6.5F}});
      for (const float x : {-3.F, 3.F}) pen.stroke({{x, -8}, {x, -3}});
      pen.dot({2, 2}, 2);
      break;
  }
}

}  // namespace gridcade::render
