// The controls under a replay.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

/// All but its buttons.
void draw_replay_bar(const ui::Scrubber& scrubber, const ui::ReplayBar& bar);

}  // namespace gridcade::render
