// The dialogs of a class's results.
#pragma once

#include "classroom/row.hpp"
#include "replay/recording.hpp"
#include "ui/dialog.hpp"

namespace gridcade::app {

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

  /// For the steps that change only how the table is seen.
  void change(ui::ClassAction action);
  /// As the class may see it on the projector.
  [[nodiscard]] std::string name_in(std::size_t row) const;
};

ui::Dialog results_dialog(const ResultsTable& table);
/// The puzzles of one row, to choose one to watch.
ui::Dialog parts_dialog(const ResultsTable& table, std::size_t row, std::span<const Recording> games);
ui::Dialog erase_results_question();

}  // namespace gridcade::app
