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

std::vector<FocusRow> focus_rows(const Dialog& dialog, int columns) {
  std::vector<FocusRow> rows;
  const auto add = [&](int count, std::optional<int> entry) {
    if (count > 0) rows.push_back({rows.empty() ? 0 : rows.back().first + rows.back().count, count, entry});
  };
  for (const Choice& choice : dialog.choices) add(count_of(choice.options), std::max(choice.chosen, 0));
  int in_row = 0;
  for (int index = 0; const Item& item : dialog.items) {
    if (item.section) {
      add(std::exchange(in_row, 0), {});
      index = 0;
    }
    in_row += 1 + count_of(item.more);
    if (++index % columns == 0) add(std::exchange(in_row, 0), {});
  }
  add(in_row, {});
  for (const Choice& choice : dialog.options) add(count_of(choice.options), choice.chosen);
  if (const Table* const table = dialog.table()) {
    add(count_of(table->headers), table->sorted_by);
    for (int row = 0; row < count_of(table->rows); ++row) add(1, 0);
  }
  add(count_of(dialog.buttons), 0);
  return rows;
}

}  // namespace

std::vector<const Button*> buttons_of(const Dialog& dialog) {
  std::vector<const Button*> all;
  const auto add = [&](const std::vector<Button>& buttons) {
    for (const Button& button : buttons) all.push_back(&button);
  };
  for (const Choice& choice : dialog.choices) add(choice.options);
  for (const Item& item : dialog.items) {
    all.push_back(&item.button);
    add(item.more);
  }
  for (const Choice& choice : dialog.options) add(choice.options);
  if (const Table* const table = dialog.table()) {
    add(table->headers);
    for (const Table::Row& row : table->rows) all.push_back(&row.button);
  }
  add(dialog.buttons);
  return all;
}

std::vector<ButtonKey> keys_of(const Dialog& dialog) {
  using Part = ButtonKey::Part;
  std::vector<ButtonKey> keys;
  std::array<int, 5> counts{};
  const auto add = [&](Part part, const std::string& name, std::size_t columns) {
    const int index = counts[std::to_underlying(part)]++;
    for (int column = 0; std::cmp_less(column, columns); ++column) keys.push_back({part, name, column, index});
  };
  for (const Choice& row : dialog.choices) add(Part::choice, row.label, row.options.size());
  for (const Item& item : dialog.items) add(Part::item, item.id + item.button.text, 1 + item.more.size());
  for (const Choice& row : dialog.options) add(Part::choice, row.label, row.options.size());
  if (const Table* const table = dialog.table()) {
    for (const Button& header : table->headers) add(Part::header, header.text, 1);
    for (const Table::Row& row : table->rows) add(Part::row, row.button.text, 1);
  }
  for (const Button& button : dialog.buttons) add(Part::button, button.text, 1);
  return keys;
}

int find_button(std::span<const ButtonKey> keys, const ButtonKey& wanted) {
  const auto distance = [&](const ButtonKey& key) {
    const bool has_its_name = key.part == wanted.part && key.name == wanted.name;
    // With its whole part gone, the focus goes to the first of the last row's buttons.
    const bool is_in_its_part = key.part == wanted.part;
    return std::tuple(!has_its_name, !is_in_its_part, !is_in_its_part && key.part != ButtonKey::Part::button,
                      std::abs(key.index - (is_in_its_part ? wanted.index : 0)),
                      std::abs(key.column - (has_its_name ? wanted.column : 0)));
  };
  return static_cast<int>(std::ranges::min_element(keys, {}, distance) - keys.begin());
}

int first_focus(const Dialog& dialog) {
  const std::vector<FocusRow> rows = focus_rows(dialog, 1);
  if (dialog.items.empty()) return rows.back().first;
  const int item = std::clamp(dialog.first_item, 0, count_of(dialog.items) - 1);
  return rows[dialog.choices.size() + static_cast<std::size_t>(item)].first;
}

int moved_focus(const Dialog& dialog, int focus, Direction way, int columns) {
  const std::vector<FocusRow> rows = focus_rows(dialog, std::max(columns, 1));
  if (col_step(way) != 0) return std::clamp(focus + col_step(way), 0, rows.back().first + rows.back().count - 1);
  std::size_t row = rows.size() - 1;
  while (rows[row].first > focus) --row;
  // Round the ends, so that the last row's buttons are never far.
  const FocusRow& next = rows[(row + (way == Direction::up ? rows.size() - 1 : 1)) % rows.size()];
  // Only items stand in columns. From any other row, the focus must not land on an item's Delete.
  const int column = rows[row].entry ? 0 : focus - rows[row].first;
  return next.first + next.entry.value_or(std::min(column, next.count - 1));
}

}  // namespace gridcade::ui
