// From keys and swipes to directions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/direction.hpp"
#include "platform/page.hpp"

namespace gridcade::app {

/// The arrows, and WASD by place, so that they form the same cross on every layout.
std::optional<Direction> steering_direction(const platform::Key& key);

/// The keys 1 to 9, counted from 0. They go by place too, since a Czech keyboard has letters there.
std::optional<std::size_t> number_of(const platform::Key& key);

/// The direction keys that are down.
class HeldKeys {
 public:
  void press(std::string_view place, Direction way);
  void release(std::string_view place);
  /// For when the window loses focus, and the keys' release would never be heard of.
  void release_all() { held_.clear(); }
  [[nodiscard]] std::optional<Direction> latest() const;

 private:
  struct Held {
    std::string place;
    Direction way;
  };
  std::vector<Held> held_;
};

/// A finger can steer again and again without lifting.
class Swipe {
 public:
  /// Gives a direction each time that the finger has gone `reach` pixels.
  std::optional<Direction> follow(const platform::Pointer& pointer, float reach);
  /// A finger is down, and has not swiped.
  [[nodiscard]] bool is_tap() const { return anchor_ && !last_; }

 private:
  std::optional<view::Vec2> anchor_;
  std::optional<Direction> last_;
};

}  // namespace gridcade::app
