// Saves the mosaic that is shown as a picture, with its score and date.
#pragma once

#include "screens/game_tab.hpp"

namespace gridcade::mosaic {

void save_poster(Page page, screens::GameTab& tab, Outbox& outbox);

}  // namespace gridcade::mosaic
