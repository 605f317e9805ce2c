#include "ui/dialog_focus.hpp"

#include <algorithm>

namespace gridcade::ui {
namespace {

int count_of(const auto& parts) { return static_cast<int>(parts.size()); }

struct FocusRow {
  int first;
  int count;
  /// Where the focus lands on coming from another row, if not in the same column.
  std::optional<int> entry = std::nullopt;
};

std::vector<FocusRow> focus_rows(const Dialog& dialog, int tiles_in_a_row) {
  std::vector<FocusRow> rows;
  const auto add = [&](int count, std::optional<int> entry) {
    rows.push_back({rows.empty() ? 0 : rows.back().first + rows.back().count, count, entry});
  };
  for (const Choice& choice : dialog.choices) add(count_of(choice.names), choice.chosen);
  for (int left = count_of(dialog.tiles); left > 0; left -= tiles_in_a_row) add(std::min(left, tiles_in_a_row), {});
  add(count_of(dialog.buttons), 0);
  return rows;
}

}  // namespace

int count_parts(const Dialog& dialog) { return focus_rows(dialog, 1).back().first + count_of(dialog.buttons); }

int usual_focus(const Dialog& dialog) {
  return count_parts(dialog) - count_of(dialog.buttons) - count_of(dialog.tiles) + dialog.cursor;
}

int moved_focus(const Dialog& dialog, int focus, Direction way, int tiles_in_a_row) {
  if (col_step(way) != 0) return std::clamp(focus + col_step(way), 0, count_parts(dialog) - 1);
  const std::vector<FocusRow> rows = focus_rows(dialog, tiles_in_a_row);
  std::size_t row = rows.size() - 1;
  while (rows[row].first > focus) --row;
  // Round the ends, so that the buttons are never far.
  const FocusRow& next = rows[(row + (way == Direction::up ? rows.size() - 1 : 1)) % rows.size()];
  return next.first + next.entry.value_or(std::min(focus - rows[row].first, next.count - 1));
}

Part part_at(const Dialog& dialog, int focus) {
  auto index = static_cast<std::size_t>(std::min(focus, count_parts(dialog) - 1));
  for (const Choice& choice : dialog.choices) {
    if (index < choice.names.size()) {
      const bool is_chosen = std::cmp_equal(index, choice.chosen);
      return {
          {choice.action.what, choice.action.index, static_cast<int>(index)},
          format("{}: {} {}", {translate(choice.label), choice.names[index], translate(is_chosen ? "(chosen)" : "")})};
    }
    index -= choice.names.size();
  }
  if (index < dialog.tiles.size()) {
    const Tile& tile = dialog.tiles[index];
    return {tile.action, format("{}, {}", {tile.title, tile.note})};
  }
  const DialogButton& button = dialog.buttons[index - dialog.tiles.size()];
  return {button.action, translate(button.text)};
}

}  // namespace gridcade::ui
