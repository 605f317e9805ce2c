// What a friend's link holds, and what can be done with it.
#pragma once

#include "app/replay_screen.hpp"

namespace gridcade::app {

ui::Dialog shared_replay_dialog(const ReplayScreen& screen);

}  // namespace gridcade::app
