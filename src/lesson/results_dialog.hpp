// The dialogs of a class's results.
#pragma once

#include "classroom/results_table.hpp"
#include "flow/action.hpp"
#include "replay/recording.hpp"

namespace gridcade::lesson {

/// Its choices and its headers change the table, which must outlive it. It has no buttons yet.
Menu results_dialog(classroom::ResultsTable& table, const std::function<Action(std::size_t row)>& open_row);
/// The puzzles of one row, to choose one to watch.
Question<std::size_t> parts_dialog(const classroom::ResultsTable& table, std::size_t row,
                                   std::span<const Recording> games);

}  // namespace gridcade::lesson
