// A table of results as text and numbers, which can be sorted, shown and saved.
#pragma once

#include "classroom/csv.hpp"
#include "flow/action.hpp"

namespace gridcade::lesson {

struct Sheet {
  struct Cell {
    std::string text = {};
    /// It is sorted and saved by this, if it has one.
    std::optional<std::int64_t> number = std::nullopt;
    view::Colour colour = view::palette::text;
  };

  std::vector<std::string> headers = {};
  /// They are in the order of their first cells.
  std::vector<std::vector<Cell>> rows = {};

  void drop_empty_columns();
  [[nodiscard]] std::string to_csv(char separator) const;
};

struct SheetOrder {
  std::size_t column = 0;
  bool is_descending = false;
  int page = 0;
};

/// Its headers change the order, which must outlive the menu.
ui::Table table_of(const Sheet& sheet, SheetOrder& order, const std::function<Action(std::size_t row)>& open_row,
                   Menu& menu);

}  // namespace gridcade::lesson
