// The scores, in a column or a row.
#pragma once

#include "render/widgets.hpp"

namespace gridcade::render {

/// The last ones are left out where there is no room.
void draw_scores(view::Scene& figures, Rect room, std::span<const ui::Stat> stats);

}  // namespace gridcade::render
