#include "lesson/sheet.hpp"

#include "core/sorting.hpp"
#include "flow/paging.hpp"

namespace gridcade::lesson {
namespace {

Then sort_by_column(SheetOrder& order, std::size_t column) {
  // Of anything but names, the largest is the most telling.
  order = {column, order.column == column ? !order.is_descending : column != 0};
  return Then::stay;
}

/// Cells with no number come last in either direction.
bool is_before(const Sheet::Cell& one, const Sheet::Cell& other, bool is_descending) {
  if (!one.number || !other.number) return one.number || (!other.number && one.text > other.text);
  return is_descending ? one.number > other.number : one.number < other.number;
}

}  // namespace

void Sheet::drop_empty_columns() {
  for (std::size_t column = headers.size() - 1; column > 0; --column) {
    if (!std::ranges::all_of(rows, [column](const std::vector<Cell>& row) { return row[column].text.empty(); }))
      continue;
    const auto offset = static_cast<std::ptrdiff_t>(column);
    headers.erase(headers.begin() + offset);
    for (std::vector<Cell>& row : rows) row.erase(row.begin() + offset);
  }
}

std::string Sheet::to_csv(char separator) const {
  std::vector<std::vector<classroom::CsvCell>> lines(1);
  for (const std::string& header : headers) lines.back().push_back({header});
  for (const std::vector<Cell>& row : rows) {
    lines.emplace_back();
    for (const Cell& cell : row) lines.back().push_back({cell.text, cell.number});
  }
  return write_csv(lines, separator);
}

ui::Table table_of(const Sheet& sheet, SheetOrder& order, const std::function<Action(std::size_t row)>& open_row,
                   Menu& menu) {
  if (order.column >= sheet.headers.size()) order = {};
  ui::Table table{{}, static_cast<int>(order.column), order.is_descending};
  for (const std::string& header : sheet.headers) {
    table.headers.push_back(
        menu.button(header, [&order, column = table.headers.size()] { return sort_by_column(order, column); }));
  }
  std::vector<std::size_t> rows = sorted_indices(sheet.rows.size(), [&](std::size_t one, std::size_t other) {
    if (order.column == 0) return order.is_descending ? one > other : one < other;
    return is_before(sheet.rows[one][order.column], sheet.rows[other][order.column], order.is_descending);
  });
  constexpr int rows_on_a_page = 60;
  Paging::cut(rows, order.page, rows_on_a_page).add_to(menu, order.page);
  for (const std::size_t row : rows) {
    table.rows.push_back({menu.button(sheet.rows[row].front().text, open_row(row)), {}});
    for (const Sheet::Cell& cell : std::span(sheet.rows[row]).subspan(1))
      table.rows.back().cells.push_back({cell.text, cell.colour});
  }
  return table;
}

}  // namespace gridcade::lesson
