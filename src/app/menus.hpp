// The cards that offer choices.
#pragma once

#include "app/keymap.hpp"
#include "app/table.hpp"

namespace gridcade::app {

/// What each button of a number's row adds to it.
constexpr int step_of(int choice) { return std::array{-10, -1, 0, 1, 10}[static_cast<std::size_t>(choice)]; }

/// Everything, for those with no keyboard or no room for buttons.
ui::Dialog main_menu(std::span<const PageGame> games, std::size_t current);
ui::Dialog map_picker(Table& table, bool can_edit);
ui::Dialog practice_card(const Table& table, const store::Settings& settings);
ui::Dialog settings_card(const store::Settings& settings);
ui::Dialog keys_card(const store::Settings& settings, int cursor);
ui::Dialog key_prompt(const Control& control);
ui::Dialog editor_menu(GridSize size);

}  // namespace gridcade::app
