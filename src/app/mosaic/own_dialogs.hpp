// Opens Mathmosaic's own dialogs, and carries out what their buttons ask for.
#pragma once

#include "app/mosaic/game_review.hpp"

namespace gridcade::mosaic {

void show_dialog(ui::Show request, GameReview& review, app::Navigator& navigator, app::Services& services);
void perform_action(ui::GameAction action, GameReview& review, app::Navigator& navigator, app::Services& services);

}  // namespace gridcade::mosaic
