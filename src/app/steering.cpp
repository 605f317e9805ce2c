#include "app/steering.hpp"

#include <array>
#include <utility>

namespace gridcade::app {

std::optional<Direction> steering_direction(const platform::Key& key) {
  constexpr std::array<std::string_view, 4> arrows{"arrowup", "arrowleft", "arrowdown", "arrowright"};
  constexpr std::array<std::string_view, 4> places{"KeyW", "KeyA", "KeyS", "KeyD"};
  for (const Direction way : all_directions) {
    if (key.typed == arrows[std::to_underlying(way)] || key.place == places[std::to_underlying(way)]) return way;
  }
  return std::nullopt;
}

std::optional<std::size_t> number_of(const platform::Key& key) {
  const std::string_view digit = key.place.starts_with("Digit") ? key.place.substr(5) : key.typed;
  if (digit.size() != 1 || digit.front() < '1' || digit.front() > '9') return std::nullopt;
  return digit.front() - '1';
}

void HeldKeys::press(std::string_view place, Direction way) {
  release(place);
  held_.push_back({std::string(place), way});
}

void HeldKeys::release(std::string_view place) {
  std::erase_if(held_, [place](const Held& held) { return held.place == place; });
}

std::optional<Direction> HeldKeys::latest() const {
  return held_.empty() ? std::nullopt : std::optional(held_.back().way);
}

std::optional<Direction> Swipe::follow(const platform::Pointer& pointer, float reach) {
  using Phase = platform::Pointer::Phase;
  if (pointer.phase != Phase::moved) {
    anchor_ = pointer.phase == Phase::pressed && pointer.is_finger ? std::optional(pointer.place) : std::nullopt;
    last_.reset();
    return std::nullopt;
  }
  if (!anchor_ || length(pointer.place - *anchor_) < reach) return std::nullopt;

  const view::Vec2 travel = pointer.place - *anchor_;
  anchor_ = pointer.place;
  const Direction sideways = travel.x < 0 ? Direction::left : Direction::right;
  const Direction upright = travel.y < 0 ? Direction::up : Direction::down;
  const Direction way = std::abs(travel.x) > std::abs(travel.y) ? sideways : upright;
  return std::exchange(last_, way) == way ? std::nullopt : std::optional(way);
}

}  // namespace gridcade::app
