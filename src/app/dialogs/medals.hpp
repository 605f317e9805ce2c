// How a medal is shown.
#pragma once

#include "catalog/medal.hpp"
#include "core/on_demand.hpp"
#include "ui/picture.hpp"
#include "ui/text.hpp"

namespace gridcade::app {

/// Its name, in its colour. There must be a medal.
GRIDCADE_ON_DEMAND ui::Note note_of(Medal medal);
/// In the picture's top right corner.
GRIDCADE_ON_DEMAND void pin_on(ui::Picture& picture, Medal medal);

}  // namespace gridcade::app
