#include "formats/map_rows.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace gridcade {

int count_symbols(LineReader reader, std::u32string_view wanted) {
  constexpr std::u32string_view map_letters = U"stkgxpo";
  int total = 0;
  while (const std::optional<Line> line = reader.next()) {
    int found = 0;
    int balance = 0;
    for (const Symbol symbol : symbols_of(*line)) {
      const char32_t lower = to_lower(symbol.value);
      found += wanted.contains(lower) ? 1 : 0;
      if (lower != U' ') balance += is_letter(lower) && !map_letters.contains(lower) ? -2 : 1;
    }
    if (balance > 0) total += found;
  }
  return total;
}

char symbol_among(std::string_view known, char32_t symbol) {
  for (const char each : known) {
    if (to_lower(static_cast<char32_t>(each)) == to_lower(symbol)) return each;
  }
  return known.front();
}

std::string write_rows(const Grid<char>& symbols) {
  std::string text;
  for (const Cell cell : symbols.size()) {
    text += symbols[cell];
    if (cell.col == symbols.size().cols - 1) text += '\n';
  }
  return text;
}

bool MapRows::add(Row row) {
  if (size().rows == limits::map_side) {
    findings_->error(row.line, 1,
                     translate("The map has more rows than the limit of {0}. Make it smaller.", {limits::map_side}));
    return false;
  }
  if (row.cells.size() > limits::map_side) {
    findings_->error(row.line, row.cells[limits::map_side].column,
                     translate("This row has more cells than the limit of {0}. Make it shorter.", {limits::map_side}));
    return false;
  }
  width_ = std::max(width_, static_cast<int>(row.cells.size()));
  rows_.push_back(std::move(row));
  return true;
}

std::optional<char32_t> MapRows::symbol_at(Cell cell) const {
  const std::vector<Symbol>& cells = row_of(cell).cells;
  const auto col = static_cast<std::size_t>(cell.col);
  return col < cells.size() ? std::optional(cells[col].value) : std::nullopt;
}

int MapRows::column_of(Cell cell) const {
  const std::vector<Symbol>& cells = row_of(cell).cells;
  if (symbol_at(cell)) return cells[static_cast<std::size_t>(cell.col)].column;
  return cells.empty() ? 1 : cells.back().column + 1;
}

void MapRows::error(Cell cell, std::string message) {
  findings_->error(row_of(cell).line, column_of(cell), std::move(message));
}

void MapRows::warning(Cell cell, std::string message) {
  findings_->warning(row_of(cell).line, column_of(cell), std::move(message));
}

void MapRows::report_unknown(Cell cell, Phrase legend) {
  const char32_t symbol = symbol_at(cell).value_or(U' ');
  if (findings_->is_full() || reported_.contains(to_lower(symbol))) return;
  reported_ += to_lower(symbol);
  if (is_letter(symbol) || is_digit(symbol)) {
    warning(cell, translate("{0} means nothing in this game, and is read as floor. The symbols are {1}.",
                            {quote(symbol), translate(legend)}));
  } else {
    error(cell, translate("A map cannot hold {0}. Replace it with one of {1}.", {quote(symbol), translate(legend)}));
  }
}

void MapRows::check_one_start(const std::vector<Cell>& starts, char symbol) {
  const std::string name(1, symbol);
  if (starts.empty()) error({}, translate("The map has no start. Put one {0} where the player begins.", {name}));
  for (std::size_t index = 1; index < starts.size() && !findings_->is_full(); ++index) {
    error(starts[index],
          translate("The map has several starts: the first is at row {0}, column {1}. Keep only one {2}.",
                    {starts.front().row + 1, starts.front().col + 1, name}));
  }
}

void MapRows::check_ghost_limit(const std::vector<Cell>& ghosts) {
  if (ghosts.size() <= limits::ghosts) return;
  error(ghosts[limits::ghosts], translate_plural("The map has {0} ghost, and the limit is {1}. Remove some.",
                                                 "The map has {0} ghosts, and the limit is {1}. Remove some.",
                                                 ghosts.size(), {ghosts.size(), limits::ghosts}));
}

}  // namespace gridcade
