// Turns the time between frames into whole ticks, so that a game runs at one speed on every screen.
#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace gridcade {

class TickClock {
 public:
  /// After a stall, the game loses time rather than run on unseen.
  static constexpr int most_ticks_a_frame = 8;

  /// A frame's time as effects should take it: they slow down with the game, rather than vanish unseen.
  static float capped(double seconds) {
    return std::clamp(static_cast<float>(seconds), 0.F, float{most_ticks_a_frame} / ticks_per_second);
  }

  /// How many ticks to play, now that this much more time has passed.
  int ticks_due(double seconds, double speed = 1) {
    owed_ += speed * std::clamp(seconds * ticks_per_second, 0.0, double{most_ticks_a_frame});
    const int ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
  }

  /// How far to draw from the last state but one (0) toward the last (1).
  [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

  /// For waking from a wait: the next frame plays a tick, however soon it comes. Starting half-way also
  /// keeps a 60 Hz screen's jitter from alternating between no tick and two.
  void start_at_once() { owed_ = 1.5; }

 private:
  double owed_ = 0;
};

}  // namespace gridcade
