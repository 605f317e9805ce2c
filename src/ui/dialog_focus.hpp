// Which part of a dialog the keys act on. Parts are counted through the choices, the tiles and the buttons.
#pragma once

#include "core/direction.hpp"
#include "ui/dialog.hpp"

namespace gridcade::ui {

int count_parts(const Dialog& dialog);
/// The tile that the dialog names, or else its first button.
int usual_focus(const Dialog& dialog);
int moved_focus(const Dialog& dialog, int focus, Direction way, int tiles_in_a_row);

struct Part {
  Action action;
  /// For a screen reader.
  std::string name;
};
Part part_at(const Dialog& dialog, int focus);

}  // namespace gridcade::ui
