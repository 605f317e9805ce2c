#include "render/icons.hpp"

#include <initializer_list>
#include <numbers>

namespace gridcade::render {
namespace {

/// Draws in points from the icon's centre. An icon reaches about 8 each way.
class Pen {
 public:
  Pen(const Painter& painter, Vec2 centre, Colour colour, float sign)
      : centre_(rounded(centre)), unit_(painter.unit()), sign_(sign), ink_(painter.ink(colour)) {}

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

void draw_speaker(const Pen& pen) {
  pen.fill({{-8, -3}, {-4, -3}, {-4, 3}, {-8, 3}});
  pen.fill({{-5, -3}, {0, -7}, {0, 7}, {-5, 3}});
}

}  // namespace

void draw_icon(Painter& painter, Icon icon, Vec2 centre, Colour colour) {
  const bool backward =
      icon == Icon::first || icon == Icon::previous_mark || icon == Icon::previous || icon == Icon::reverse;
  // Turned half round, which unlike a mirror keeps shapes clockwise.
  const Pen pen(painter, centre, colour, backward ? -1 : 1);
  switch (icon) {
    case Icon::pause:
      for (const float x : {-5.F, 2.F}) pen.fill({{x, -6}, {x + 3, -6}, {x + 3, 6}, {x, 6}});
      break;
    case Icon::play:
    case Icon::reverse:
      pen.fill({{-4, -7}, {7, 0}, {-4, 7}});
      break;
    case Icon::restart:
      pen.arc({}, 6, 0.05F, 0.88F);
      pen.fill({{7.5F, -7.5F}, {7.5F, -1}, {1, -1}});
      break;
    case Icon::sound:
      draw_speaker(pen);
      pen.arc({}, 3.8F, -0.12F, 0.12F);
      pen.arc({}, 7.4F, -0.13F, 0.13F);
      break;
    case Icon::muted:
      draw_speaker(pen);
      pen.stroke({{2.5F, -3}, {8.5F, 3}});
      pen.stroke({{2.5F, 3}, {8.5F, -3}});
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
    case Icon::replay:
      pen.arc({}, 7.5F, 0, 1);
      pen.fill({{-2, -4}, {4, 0}, {-2, 4}});
      break;
    case Icon::trophy:
      pen.fill({{-6, -7}, {6, -7}, {5, -1}, {0, 3}, {-5, -1}});
      pen.stroke({{0, 2}, {0, 6}});
      pen.stroke({{-4, 6.5F}, {4, 6.5F}});
      break;
    case Icon::maps:
      for (const Vec2 at : {Vec2{-7, -7}, Vec2{1, -7}, Vec2{-7, 1}, Vec2{1, 1}}) {
        pen.fill({at, at + Vec2{6, 0}, at + Vec2{6, 6}, at + Vec2{0, 6}});
      }
      break;
    case Icon::open:
      pen.stroke({{0, 6}, {-7, 6}, {-7, -6}, {-2, -6}, {0, -3}, {7, -3}, {7, 6}, {0, 6}});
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
    case Icon::hint:
      pen.arc({0, -2.5F}, 5, 0.35F, 1.15F);
      for (const float y : {3.5F, 7.F}) pen.stroke({{-3, y}, {3, y}});
      break;
    case Icon::list:
      for (const float y : {-5.F, 0.F, 5.F}) {
        pen.dot({-6, y}, 1.3F);
        pen.stroke({{-2.5F, y}, {7, y}});
      }
      break;
    case Icon::book:
      for (const float x : {-7.F, 7.F}) pen.stroke({{0, 0}, {0, -4}, {x, -6}, {x, 4.5F}, {0, 6.5F}, {0, 0}});
      break;
    case Icon::mirror:
      pen.fill({{-2, -7}, {-2, 6}, {-8, 6}});
      pen.stroke({{2.5F, 0}, {2.5F, -4}, {7, 5.2F}, {2.5F, 5.2F}, {2.5F, 0}});
      break;
    case Icon::pencil:
      pen.fill({{3, -7}, {7, -3}, {-2, 6}, {-7, 7}, {-6, 2}});
      break;
    case Icon::calendar:
      pen.stroke({{0, 6.5F}, {-6.5F, 6.5F}, {-6.5F, -5}, {6.5F, -5}, {6.5F, 6.5F}, {0, 6.5F}});
      for (const float x : {-3.F, 3.F}) pen.stroke({{x, -8}, {x, -3}});
      pen.dot({2, 2}, 2);
      break;
    case Icon::sliders:
      for (const float y : {-4.F, 4.F}) {
        pen.stroke({{-7, y}, {7, y}});
        pen.dot({y * 0.7F, y}, 2.8F);
      }
      break;
    case Icon::turn:
      pen.fill({{0, -3}, {4, -0.7F}, {4, 4}, {0, 6.3F}, {-4, 4}, {-4, -0.7F}});
      pen.arc({0, 1.5F}, 8.5F, 0.54F, 0.9F);
      pen.fill({{9.5F, -5.5F}, {9, 0.5F}, {4, -2.5F}});
      break;
    case Icon::target:
      pen.arc({}, 7, 0, 1);
      pen.dot({}, 2.8F);
      break;
    case Icon::help:
      pen.arc({0, -3}, 3.8F, 0.5F, 1.2F);
      pen.stroke({{1.4F, 0.55F}, {0, 1.3F}, {0, 3.4F}});
      pen.dot({0, 6.4F}, 1.3F);
      break;
  }
}

}  // namespace gridcade::render
