// Tells screen readers what the canvas shows: the title, the score, the board and the notes. Dialogs are HTML,
// and speak for themselves.
#pragma once

#include "app/host.hpp"
#include "ui/hud.hpp"

namespace gridcade::app {

class Announcer {
 public:
  explicit Announcer(Host& host) : host_(&host) {}

  /// It is called on every frame, and speaks of what has changed. In the rush of play, it gives the score only
  /// every few seconds.
  void follow(const ui::Hud& hud, bool is_running, float seconds);

 private:
  Host* host_;
  decltype(ui::Hud::stats) stats_;
  std::string title_;
  std::string speech_;
  std::optional<std::pair<const void*, int>> notes_;
  float silent_seconds_ = 0;
};

}  // namespace gridcade::app
