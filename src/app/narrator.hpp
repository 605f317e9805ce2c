// Tells screen readers what the canvas shows: cards, notes, and the score.
#pragma once

#include "ui/dialog.hpp"
#include "ui/hud.hpp"

namespace gridcade::app {

class Narrator {
 public:
  /// It is called on every frame, and speaks of what has changed. In the rush of play, it gives the score only
  /// every few seconds.
  void follow(const ui::Hud& hud, const std::optional<ui::Dialog>& dialog, int focus, bool is_running, float seconds);

 private:
  std::string card_;
  std::string part_;
  ShortList<ui::Stat, 6> stats_;
  std::optional<std::pair<const void*, int>> notes_;
  float silent_seconds_ = 0;
};

}  // namespace gridcade::app
