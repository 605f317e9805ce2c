#include "input/pointers.hpp"

#include <algorithm>
#include <utility>

namespace gridcade::input {
namespace {

// In points.
constexpr float swipe_length = 18;
constexpr float least_pinch = 7;

Direction direction_of(view::Vec2 travel) {
  if (std::abs(travel.x) > std::abs(travel.y)) return travel.x < 0 ? Direction::left : Direction::right;
  return travel.y < 0 ? Direction::up : Direction::down;
}

}  // namespace

Pointers::Output Pointers::update_mouse(const PointerEvent& event) {
  using enum PointerEvent::Phase;
  if (event.phase == down && event.button == PointerEvent::Button::middle) dragged_from_ = event.position;
  if (event.phase == up || event.phase == gone) dragged_from_.reset();
  if (dragged_from_) return {Pinch{event.position - std::exchange(*dragged_from_, event.position)}};
  if (event.phase == moved) return {Point{Point::Phase::moved, event.position}};
  if (event.phase != down)
    return {Point{event.phase == up ? Point::Phase::released : Point::Phase::cancelled, event.position}};
  // Ctrl and a click is the right click of a Mac.
  if (event.button == PointerEvent::Button::secondary || event.has_ctrl)
    return {Point{Point::Phase::secondary, event.position}};
  return {Point{.phase = Point::Phase::pressed, .position = event.position, .is_click = true}};
}

Pointers::Output Pointers::update(const PointerEvent& event, Dragging dragging, float unit) {
  using enum PointerEvent::Phase;
  if (event.kind == PointerEvent::Kind::mouse) return update_mouse(event);
  Output output;
  if (event.phase == down) {
    std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == event.id; });
    fingers_.push_back({event.id, event.position, event.position});
    drop_anchors();
    if (fingers_.size() == 1) {
      state_ = State::tapping;
      return {Point{Point::Phase::pressed, event.position, true}};
    }
    become(dragging == Dragging::swipes ? State::swiping : State::pinching, output);
    return output;
  }
  const auto finger = std::ranges::find(fingers_, event.id, &Finger::id);
  if (finger == fingers_.end()) return output;  // a pen that hovers
  if (event.phase != gone) finger->position = event.position;
  if (fingers_.size() == 1 || event.phase != moved) output = judge(dragging, unit);
  if (state_ == State::tapping || state_ == State::dragging) {
    constexpr std::array phases{Point::Phase::moved, Point::Phase::pressed, Point::Phase::released,
                                Point::Phase::cancelled};
    output.emplace_back(Point{phases[std::to_underlying(event.phase)], finger->position, true,
                              event.phase == up && state_ == State::tapping});
  }
  if (event.phase != moved) fingers_.erase(finger);
  return output;
}

Pointers::Output Pointers::judge(Dragging dragging, float unit) {
  Output output;
  if (fingers_.empty()) return output;
  const Finger& first = fingers_.front();
  const float first_travel = length(first.position - first.anchor);
  if (fingers_.size() == 1) {
    if (state_ == State::tapping && first_travel >= swipe_length * unit)
      become(dragging == Dragging::swipes ? State::swiping : State::dragging, output);
  } else {
    const Finger& second = fingers_[1];
    const float second_travel = length(second.position - second.anchor);
    // A thumb that only rests on the screen makes no pinch.
    if (std::min(first_travel, second_travel) >=
        std::max(least_pinch * unit, std::max(first_travel, second_travel) / 3))
      state_ = State::pinching;
    if (state_ == State::pinching && first_travel + second_travel > 0) {
      const float before = std::max(length(first.anchor - second.anchor), 1.F);
      output.emplace_back(Pinch{(first.position + second.position - first.anchor - second.anchor) * 0.5F,
                                std::max(length(first.position - second.position), 1.F) / before});
      drop_anchors();
    }
  }
  if (state_ == State::swiping) find_swipes(unit, output);
  return output;
}

/// What the first finger has pressed is let go without effect, when it turns out to be doing something else.
void Pointers::become(State state, Output& output) {
  const bool was_pointing = state_ == State::tapping || state_ == State::dragging;
  if (was_pointing && state != State::dragging)
    output.emplace_back(Point{Point::Phase::cancelled, fingers_.front().position, true});
  state_ = state;
}

/// A finger can steer again and again without lifting.
void Pointers::find_swipes(float unit, Output& output) {
  for (Finger& finger : fingers_) {
    if (length(finger.position - finger.anchor) < swipe_length * unit) continue;
    const Direction way = direction_of(finger.position - finger.anchor);
    if (std::exchange(finger.last_swipe, way) != way) output.emplace_back(static_cast<Gesture>(way));
    drop_anchors();
  }
}

void Pointers::drop_anchors() {
  for (Finger& finger : fingers_) finger.anchor = finger.position;
}

}  // namespace gridcade::input
