// What a view is asked to draw: an instant between two ticks.
#pragma once

#include "core/any_state.hpp"

namespace gridcade::view {

template <GameState S>
struct Moment {
  const S& before;
  const S& after;
  /// 0 at the first state, 1 at the second.
  float blend;
  /// Seconds since the last tick of a game that is over, in which its ending plays out.
  float overtime = 0;
  /// Nothing pulses or blinks: for reduced motion, and at speeds where that would flicker.
  bool is_steady = false;

  /// The same instant, with a variant's states taken as their base.
  template <GameState Base>
  [[nodiscard]] Moment<Base> as() const {
    return {before, after, blend, overtime, is_steady};
  }

  /// Seconds since a tick. Animation goes by this, so it stops in a pause and is right after a seek.
  [[nodiscard]] float seconds_since(Tick tick) const {
    const float ticks = static_cast<float>(before.tick - tick) + static_cast<float>(after.tick - before.tick) * blend;
    return ticks / ticks_per_second + overtime;
  }

  /// For what repeats. It starts again every ten seconds, so a float still resolves it after hours.
  [[nodiscard]] float loop_seconds() const {
    return is_steady ? 0 : seconds_since(after.tick - after.tick % (10 * ticks_per_second));
  }
};

}  // namespace gridcade::view
