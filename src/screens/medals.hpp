// How a medal is shown.
#pragma once

#include "catalog/medal.hpp"
#include "ui/picture.hpp"
#include "ui/text.hpp"

namespace gridcade::screens {

/// Its name, in its colour. There must be a medal.
ui::Note note_of(Medal medal);
/// In the picture's top right corner.
void pin_on(ui::Picture& picture, Medal medal);

}  // namespace gridcade::screens
