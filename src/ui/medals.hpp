// How a medal is shown.
#pragma once

#include "catalog/medal.hpp"
#include "ui/text.hpp"
#include "view/picture.hpp"

namespace gridcade::ui {

/// Its name, in its colour. There must be a medal.
Note note_of(Medal medal);
/// In the picture's top right corner.
void pin_on(view::Picture& picture, Medal medal);

}  // namespace gridcade::ui
