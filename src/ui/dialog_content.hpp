// The parts of a dialog, laid out from the top down.
#pragma once

#include "ui/dialog.hpp"

namespace gridcade::ui {

struct ContentOutcome {
  float height = 0;
  Action action;
  int tiles_in_a_row = 1;
  /// Of the part that has the focus, from the content's top.
  float focus_top = 0;
  float focus_bottom = 0;
};

/// Only measures.
ContentOutcome measure_content(Painter& painter, float width, const Dialog& dialog, int focus);

ContentOutcome draw_content(Painter& painter, Vec2 corner, float width, const Dialog& dialog, int focus);

}  // namespace gridcade::ui
