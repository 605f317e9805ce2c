#include "editor/draft.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/limits.hpp"

namespace gridcade::editor {
namespace {

/// Thousands of steps on a usual map, and 64 on the largest.
constexpr std::size_t most_cells_remembered = 16 * limits::megabyte;
constexpr int least_side = 3;

Cell across(Cell cell, GridSize size) { return {cell.row, size.cols - 1 - cell.col}; }

bool is_on_rim(Cell cell, GridSize size) {
  return !GridSize{size.rows - 2, size.cols - 2}.contains({cell.row - 1, cell.col - 1});
}

}  // namespace

Symbols Draft::blank(const MapEditorRules& rules, GridSize size) {
  Symbols symbols(size);
  for (const Cell cell : size)
    symbols[cell] = rules.has_border && is_on_rim(cell, size) ? rules.wall() : rules.ground();
  return symbols;
}

bool Draft::is_unique(char symbol) const {
  return std::ranges::any_of(
      rules_->brushes, [symbol](const Brush& brush) { return brush.symbol == symbol && brush.role == Role::start; });
}

void Draft::replace(Symbols symbols) {
  is_stroke_open_ = false;
  if (symbols == history_[shown_]) return;
  history_.resize(shown_ + 1);
  if (history_.size() * symbols.size().area() >= most_cells_remembered) history_.erase(history_.begin());
  shown_ = history_.size();
  history_.push_back(std::move(symbols));
  ++revision_;
}

void Draft::restart(Symbols symbols) {
  history_ = {std::move(symbols)};
  shown_ = 0;
  is_stroke_open_ = false;
  ++revision_;
}

void Draft::paint(Cell from, Cell to, char symbol, bool on_both_sides) {
  Symbols painted = symbols();
  const GridSize size = painted.size();
  if (is_unique(symbol)) {
    if (!size.contains(to)) return;
    from = to;
    for (const Cell old : cells_with(painted, {&symbol, 1})) painted[old] = rules_->ground();
  }
  for (Cell cell = from;;) {
    if (size.contains(cell)) {
      char& twin = painted[across(cell, size)];
      if (on_both_sides && !is_unique(symbol) && !is_unique(twin)) twin = symbol;
      painted[cell] = symbol;
    }
    if (cell == to) break;
    // By sides and never by corners, so that the line can be walked, or not be slipped through.
    const bool goes_down = std::abs(to.row - cell.row) * (std::abs(to.col - from.col) + 1) >
                           std::abs(to.col - cell.col) * (std::abs(to.row - from.row) + 1);
    int& coordinate = goes_down ? cell.row : cell.col;
    coordinate += coordinate < (goes_down ? to.row : to.col) ? 1 : -1;
  }
  if (painted == symbols()) return;
  if (is_stroke_open_) {
    history_[shown_] = std::move(painted);
    ++revision_;
  } else {
    replace(std::move(painted));
  }
  is_stroke_open_ = true;
}

void Draft::resize(GridSize size) {
  const GridSize old = symbols().size();
  size = {std::clamp(size.rows, std::min(least_side, old.rows), limits::map_side),
          std::clamp(size.cols, std::min(least_side, old.cols), limits::map_side)};
  // A line's place in the old map, or -1 for a new one.
  const auto origin = [this](int line, int lines, int old_lines) {
    if (!rules_->has_border) return line;
    if (line == lines - 1) return old_lines - 1;
    return line < old_lines - 1 ? line : -1;
  };
  Symbols resized = blank(*rules_, size);
  for (const Cell cell : size) {
    const Cell from{origin(cell.row, size.rows, old.rows), origin(cell.col, size.cols, old.cols)};
    if (old.contains(from)) resized[cell] = symbols()[from];
  }
  replace(std::move(resized));
}

void Draft::mirror() {
  Symbols mirrored = symbols();
  for (const Cell cell : mirrored.size()) {
    const Cell twin = across(cell, mirrored.size());
    if (twin.col <= cell.col || is_unique(mirrored[twin])) continue;
    mirrored[twin] = is_unique(mirrored[cell]) ? rules_->ground() : mirrored[cell];
  }
  replace(std::move(mirrored));
}

void Draft::undo() {
  if (can_undo()) --shown_;
  is_stroke_open_ = false;
  ++revision_;
}

void Draft::redo() {
  if (can_redo()) ++shown_;
  is_stroke_open_ = false;
  ++revision_;
}

}  // namespace gridcade::editor
