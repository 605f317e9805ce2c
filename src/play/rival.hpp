// A replay that plays beside the live game, tick for tick.
#pragma once

#include <algorithm>

#include "replay/recording.hpp"

namespace gridcade::play {

class Rival {
 public:
  explicit Rival(Recording recording)
      : replay_(write_recording(recording)), timeline_(std::move(recording.timeline)), before_(timeline_.start()) {
    timeline_.seek(0);
  }

  void keep_up_with(Tick tick) {
    tick = std::min(tick, timeline_.length());
    if (tick == now().tick()) return;
    timeline_.seek(tick - 1);
    before_ = now();
    timeline_.seek(tick);
  }

  [[nodiscard]] const AnyState& before() const { return before_; }
  [[nodiscard]] const AnyState& now() const { return timeline_.now(); }
  [[nodiscard]] const AnyState& last() const { return timeline_.last(); }
  /// It is stored with the game that races it.
  [[nodiscard]] const std::string& replay() const { return replay_; }

 private:
  std::string replay_;
  Timeline timeline_;
  AnyState before_;
};

}  // namespace gridcade::play
