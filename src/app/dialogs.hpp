// What each of the page's cards says.
#pragma once

#include <optional>
#include <string_view>

#include "app/table.hpp"

namespace gridcade::app {

ui::Dialog help_card(const Table& table);
ui::Dialog map_picker(Table& table);
ui::Dialog ghost_card(const Table& table, std::size_t ghost);
/// The errors of a file that was refused, or else the warnings of one that was opened.
ui::Dialog file_card(std::string_view name, const Diagnostics& diagnostics);
ui::Dialog link_card(std::vector<std::string> complaints);

/// The card that follows from how the game stands: paused, or over.
std::optional<ui::Dialog> status_card(Table& table, bool by_touch);

}  // namespace gridcade::app
