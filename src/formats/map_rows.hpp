// What the map formats have in common: rows of symbols, limits, one start, and symbols that mean nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "formats/findings.hpp"

namespace gridcade {

/// How many of these lower-case symbols the remaining lines hold, leaving out lines that are mostly other words.
int count_symbols(LineReader reader, std::u32string_view wanted);

/// The one of `known` that a symbol is, in either letter case; or else the first.
char symbol_among(std::string_view known, char32_t symbol);

/// A line for each row.
std::string write_rows(const Grid<char>& symbols);

/// A map's cells, each of which still knows its place in the file.
class MapRows {
 public:
  struct Row {
    Line line;
    std::vector<Symbol> cells;
  };

  explicit MapRows(Findings& findings) : findings_(&findings) {}

  /// Refuses, and returns false, when the row takes the map past the limit of its size.
  [[nodiscard]] bool add(Row row);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// As wide as the longest row.
  [[nodiscard]] GridSize size() const { return {static_cast<int>(rows_.size()), width_}; }
  /// Nothing past the end of a short row.
  [[nodiscard]] std::optional<char32_t> symbol_at(Cell cell) const;

  void error(Cell cell, std::string message);
  void warning(Cell cell, std::string message);

  /// A letter or digit, such as another game's bonus item, is read as floor with a warning; anything
  /// else is an error. Each symbol is reported once. `legend` lists the symbols that do mean something.
  void report_unknown(Cell cell, Phrase legend);
  void check_one_start(const std::vector<Cell>& starts, char symbol);
  void check_ghost_limit(const std::vector<Cell>& ghosts);

 private:
  [[nodiscard]] const Row& row_of(Cell cell) const { return rows_[static_cast<std::size_t>(cell.row)]; }
  [[nodiscard]] int column_of(Cell cell) const;

  Findings* findings_;
  std::vector<Row> rows_;
  int width_ = 0;
  std::u32string reported_;
};

}  // namespace gridcade
