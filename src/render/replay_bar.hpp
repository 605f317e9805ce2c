// The controls under a replay.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

Action draw_replay_bar(Rect room, const ui::ReplayBar& bar);

}  // namespace gridcade::render
