// Which of a dialog's buttons the keys and the gamepad act on. The focus counts all of them, in reading order.
#pragma once

#include "core/direction.hpp"
#include "ui/dialog.hpp"

namespace gridcade::ui {

std::vector<const Button*> buttons_of(const Dialog& dialog);
int first_focus(const Dialog& dialog);
/// `columns` is how many items the page has put in a row.
int moved_focus(const Dialog& dialog, int focus, Direction way, int columns);

}  // namespace gridcade::ui
