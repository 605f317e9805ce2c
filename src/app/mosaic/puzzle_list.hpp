// The shipped puzzles, a chapter at a time, with the stars that the player has won.
#pragma once

#include "app/navigator.hpp"
#include "catalog/mosaic/chapters.hpp"

namespace gridcade::mosaic {

/// The player's best score on each puzzle that they have finished.
using Scores = std::array<std::optional<std::int64_t>, puzzle_count>;

void open_puzzle_list(const Scores& scores, ui::Show request, const play::Game& game, app::DialogStack& dialogs);
/// It opens once the database has answered.
void show_puzzle_list(ui::Show request, app::Navigator& navigator, app::Services& services);

}  // namespace gridcade::mosaic
