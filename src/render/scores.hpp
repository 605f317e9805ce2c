// The numbers beside or above the board.
#pragma once

#include <span>

#include "render/painter.hpp"

namespace gridcade::render {

/// The first is the headline. Those that do not fit are left out.
void draw_scores(Painter& painter, view::Scene& figures, Rect room, std::span<const ui::Stat> stats);

}  // namespace gridcade::render
