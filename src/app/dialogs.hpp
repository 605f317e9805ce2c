// The cards that tell something.
#pragma once

#include <optional>
#include <string_view>

#include "app/table.hpp"

namespace gridcade::app {

/// Adds the keys that all games share to a game's own help.
ui::Dialog help_card(ui::Dialog help, bool is_editing, const Table& table);
ui::Dialog journal_card(const Table& table);
ui::Dialog ghost_card(const Table& table, std::size_t ghost);
/// The errors of a file that was refused, or else the warnings of one that was opened.
ui::Dialog file_card(std::string_view name, const Diagnostics& diagnostics);
ui::Dialog link_card(std::vector<std::string> complaints);
ui::Dialog progress_card(float progress);
ui::Dialog sharing_card(const Recording& recording);
/// Best results and then recent games. `listed` gets them, in the order of the card's rows.
ui::Dialog stored_games_card(store::Archive& archive, std::span<const PageGame> games,
                             std::vector<store::Named>& listed);
ui::Dialog erasing_card();

/// The game and its result, to go before its link.
std::string result_line(const Table& table);
/// The card that follows from how the game stands: paused, or over.
std::optional<ui::Dialog> status_card(Table& table, bool by_touch);

}  // namespace gridcade::app
