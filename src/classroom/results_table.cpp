#include "classroom/results_table.hpp"

#include <ranges>

namespace gridcade::classroom {
namespace {

/// By `Verdict`.
constexpr std::array verdict_words{N_("Verified"), N_("Only a log"), N_("Another task"), N_("Cut off"),
                                   N_("Not valid")};

std::string notes_on(const Row& row, bool hides_names) {
  if (row.verdict == Verdict::failed) return row.problem;
  if (row.verdict == Verdict::cut_off) return translate("Ask for it again.");
  if (row.is_repeated) return translate("It was handed in before.");
  if (!row.same_as.empty()) {
    return hides_names ? translate("The same game as another pupil's.")
                       : translate("The same game as: {0}", {row.same_as});
  }
  if (row.verdict == Verdict::other_task) return row.label.task;
  if (row.status == "lost") return translate("It was lost.");
  return row.status == "won" || row.status == "finished" ? "" : translate("It is not finished.");
}

}  // namespace

std::string ResultsTable::name_in(std::size_t row) const {
  if (hides_names) return translate("Pupil {0}", {row + 1});
  return rows[row].label.name.empty() ? rows[row].file : rows[row].label.name;
}

SortKey cell_of(const ResultsTable& table, std::size_t index, Column column) {
  const Row& row = table.rows[index];
  switch (column) {
    case Column::name:
      return table.hides_names ? SortKey{static_cast<std::int64_t>(index)}
                               : SortKey{.text = alphabetical_key(table.name_in(index))};
    case Column::verdict:
      return {std::to_underlying(row.verdict), translate(verdict_words[std::to_underlying(row.verdict)])};
    case Column::score:
      return {row.score};
    case Column::solved:
      return {row.solved(), row.solved() ? format("{} / {}", {row.solved().value_or(0), row.parts.size()}) : ""};
    case Column::right:
      return {row.right()};
    case Column::wrong:
      return {row.wrong()};
    case Column::hints:
      return {row.effort(&Label::Effort::hints)};
    case Column::undos:
      return {row.effort(&Label::Effort::undos)};
    case Column::attempts:
      return {row.effort(&Label::Effort::attempts)};
    case Column::notes:
      return {.text = notes_on(row, table.hides_names)};
  }
  std::unreachable();
}

std::vector<Column> used_columns(const ResultsTable& table) {
  std::vector<Column> columns;
  for (std::size_t number = 0; number < column_headers.size(); ++number) {
    const auto column = static_cast<Column>(number);
    const auto has_anything = [&](std::size_t row) {
      const SortKey cell = cell_of(table, row, column);
      return cell.number || !cell.text.empty();
    };
    if (std::ranges::any_of(std::views::iota(0UZ, table.rows.size()), has_anything)) columns.push_back(column);
  }
  return columns;
}

}  // namespace gridcade::classroom
