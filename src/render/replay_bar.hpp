// The controls under a game that is being watched: a scrubber with its marks, and the transport.
#pragma once

#include "render/painter.hpp"

namespace gridcade::render {

Action draw_replay_bar(Painter& painter, Rect room, const ui::ReplayBar& bar);

}  // namespace gridcade::render
