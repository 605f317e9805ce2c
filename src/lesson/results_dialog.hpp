// The dialogs of a class's results.
#pragma once

#include "classroom/row.hpp"
#include "classroom/table.hpp"
#include "flow/action.hpp"
#include "replay/recording.hpp"
#include "ui/dialog.hpp"

namespace gridcade::lesson {

struct ResultsTable {
  std::vector<classroom::Row> rows;
  /// Of the tasks that can be expected. Past the last, any task will do.
  std::vector<std::string> task_titles;
  std::size_t expected = 0;
  bool hides_names = false;
  /// Of all the columns, whether or not they are shown.
  int sorted_by = 0;
  bool is_descending = false;
  int page = 0;

  /// As the class may see it on the projector.
  [[nodiscard]] std::string name_in(std::size_t row) const;
};

/// Its choices and its headers change the table, which must outlive it. It has no buttons yet.
Menu results_dialog(ResultsTable& table, const std::function<Action(std::size_t row)>& open_row);
/// The puzzles of one row, to choose one to watch.
Question<std::size_t> parts_dialog(const ResultsTable& table, std::size_t row, std::span<const Recording> games);

}  // namespace gridcade::lesson
