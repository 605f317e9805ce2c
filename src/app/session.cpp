#include "app/session.hpp"

namespace gridcade::app {

void Session::send(Command command) {
  if (now().is_last()) return;
  if (!is_running()) clock_.start_at_once();
  paused_ = false;
  pending_.push_back(command);
}

void Session::send_unless_busy(Command command) {
  if (pending_.empty()) send(command);
}

void Session::set_paused(bool paused) { paused_ = paused && !now().is_last(); }

}  // namespace gridcade::app
