#include "lesson/results_dialog.hpp"
#include "flow/paging.hpp"

namespace gridcade::lesson {
namespace {

using classroom::Column;
using classroom::ResultsTable;
using classroom::Row;
using classroom::SortKey;
using classroom::Verdict;

/// A whole class fits on one page.
constexpr int rows_on_a_page = 40;

ui::Note shown_cell(const ResultsTable& table, std::size_t index, Column column) {
  const SortKey cell = cell_of(table, index, column);
  view::Colour colour = column == Column::notes ? view::palette::quiet : view::palette::text;
  if (column == Column::verdict)
    colour = table.rows[index].verdict == Verdict::verified ? view::palette::mint : view::palette::coral;
  return {cell.text.empty() && cell.number ? Insert::grouped(*cell.number).text() : cell.text, colour};
}

Then choose_order(ResultsTable& table, int column) {
  // Of anything but names, the largest is the most telling.
  table.is_descending = std::exchange(table.sorted_by, column) == column ? !table.is_descending : column != 0;
  table.page = 0;
  return Then::stay;
}

ui::Table sorted_table(ResultsTable& table, const std::function<Action(std::size_t)>& open_row, Menu& menu) {
  const std::vector<Column> columns = used_columns(table);
  ui::Table shown{.headers = {}, .is_descending = table.is_descending};
  for (const Column column : columns) {
    if (std::cmp_equal(std::to_underlying(column), table.sorted_by))
      shown.sorted_by = static_cast<int>(shown.headers.size());
    shown.headers.push_back(menu.button(translate(classroom::column_headers[std::to_underlying(column)]),
                                        [&table, column] { return choose_order(table, std::to_underlying(column)); }));
  }
  std::vector<SortKey> keys;
  keys.reserve(table.rows.size());
  for (std::size_t row = 0; row < table.rows.size(); ++row)
    keys.push_back(cell_of(table, row, columns[static_cast<std::size_t>(shown.sorted_by)]));
  std::vector<std::size_t> order = classroom::sorted_order(keys, table.is_descending);
  Paging::cut(order, table.page, rows_on_a_page).add_to(menu, table.page);
  for (const std::size_t row : order) {
    shown.rows.push_back({menu.button(table.name_in(row), open_row(row)), {}});
    for (const Column column : columns | std::views::drop(1))
      shown.rows.back().cells.push_back(shown_cell(table, row, column));
  }
  return shown;
}

void add_choices(ResultsTable& table, Menu& menu) {
  if (std::vector<std::string> titles = table.task_titles; !titles.empty()) {
    titles.push_back(translate("Any task"));
    table.expected = std::min(table.expected, table.task_titles.size());
    add_choice(menu, translate("Task"), table.expected, titles);
  }
  if (table.rows.empty()) return;
  add_choice(menu, translate("Names"), table.hides_names, std::array{translate("Shown"), translate("Hidden")});
}

void add_difficulties(Phrase sentence, const std::vector<classroom::Difficulty>& hardest, ui::Dialog& dialog) {
  std::string list;
  for (const auto& [what, wrong, tried] : hardest | std::views::take(4)) {
    add_to_list(list, translate("{0} ({1} of {2})", {what, wrong, tried}));
  }
  if (!list.empty()) dialog.paragraphs.push_back(translate(sentence, {list}));
}

}  // namespace

Menu results_dialog(ResultsTable& table, const std::function<Action(std::size_t row)>& open_row) {
  ui::ClassParts parts{.paste_box = translate("Paste links here, or drop files anywhere")};
  Menu menu{{.heading = translate("Results"),
             .lines = {{translate("Verified means that a game follows the rules. It does not prove who played it, or "
                                  "that the counts of hints, undos and attempts are true."),
                        view::palette::quiet}}}};
  ui::Dialog& dialog = menu.dialog;
  add_choices(table, menu);
  if (table.rows.empty()) {
    dialog.paragraphs = {translate(
        "Bring the pupils' files, or any text that holds their links: a form's spreadsheet, a chat or e-mails.")};
  } else {
    dialog.facts = {{N_("HANDED IN"), std::ssize(table.rows)},
                    {N_("VERIFIED"), std::ranges::count(table.rows, Verdict::verified, &Row::verdict)}};
    add_difficulties(N_("Most often wrong: {0}."), classroom::hardest_operators(table.rows), dialog);
    add_difficulties(N_("Most often unsolved: {0}."), classroom::hardest_puzzles(table.rows), dialog);
    parts.table = sorted_table(table, open_row, menu);
  }
  dialog.class_parts = std::make_shared<ui::ClassParts>(std::move(parts));
  return menu;
}

Question<std::size_t> parts_dialog(const ResultsTable& table, std::size_t row, std::span<const Recording> games) {
  Question<std::size_t> question{{.heading = table.name_in(row), .buttons = {{translate("Back")}}}};
  const std::vector<Row::Part>& parts = table.rows[row].parts;
  for (std::size_t part = 0; part < std::min(games.size(), parts.size()); ++part) {
    const bool is_solved = parts[part].is_solved.value_or(false);
    const std::string points = translate_plural("{0} point", "{0} points", games[part].timeline.last().digest().score);
    question.add_item(translate("Puzzle {0}", {part + 1}), part,
                      {format("{} · {}", {points, translate(is_solved ? N_("Solved") : N_("Not solved"))}),
                       is_solved ? view::palette::mint : view::palette::quiet});
  }
  return question;
}

}  // namespace gridcade::lesson
