// A class's rows as the teacher looks at them.
#pragma once

#include "classroom/table.hpp"

namespace gridcade::classroom {

enum class Column : std::uint8_t { name, verdict, score, solved, right, wrong, hints, undos, attempts, notes };
inline constexpr std::array column_headers{N_("Pupil"), N_("Verdict"), N_("Score"), N_("Solved"),   N_("Correct"),
                                           N_("Wrong"), N_("Hints"),   N_("Undos"), N_("Attempts"), N_("Notes")};

struct ResultsTable {
  std::vector<Row> rows;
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

SortKey cell_of(const ResultsTable& table, std::size_t index, Column column);
/// Those that have anything in them.
std::vector<Column> used_columns(const ResultsTable& table);

}  // namespace gridcade::classroom
