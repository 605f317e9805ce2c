// Tells screen readers what the canvas shows: the score, the board and the notes. Dialogs are HTML,
// and speak for themselves.
#pragma once

#include "ui/hud.hpp"

namespace gridcade::ui {

class Announcer {
 public:
  /// It is called on every frame, and returns words on what has changed. In the rush of play, it gives the score only
  /// every few seconds.
  std::string follow(const Hud& hud, bool is_running, float seconds);

 private:
  decltype(Hud::stats) stats_;

  std::string banner_;
  std::string speech_;
  std::string explanation_;
  std::optional<std::pair<const void*, int>> notes_;
  float silent_seconds_ = 0;
};

}  // namespace gridcade::ui
