#include "classroom/csv.hpp"

#include "core/utf8.hpp"

namespace gridcade::classroom {
namespace {

/// A spreadsheet would take some texts for a formula, a number or a date, unless an apostrophe comes first.
std::string text_cell(std::string_view users_text) {
  const std::string text = printable(users_text);
  const bool is_number = text.find_first_of("0123456789") != std::string::npos &&
                         text.find_first_not_of("0123456789 .,:/+-%$()eE") == std::string::npos;
  return starts_like_formula(text) || is_number ? "'" + text : text;
}

constexpr auto headings =
    std::to_array<const char*>({"name",   "task",     "verdict",  "game",    "seed",    "options",  "score",  "right",
                                "wrong",  "hints",    "undos",    "same_as", "file",    "attempts", "solved", "puzzles",
                                "status", "practice", "repeated", "class",   "percent", "mistakes"});

/// In the order of the headings.
std::vector<CsvCell> cells_of(const Row& row, std::string_view class_name) {
  std::vector<CsvCell> cells;
  const auto text = [&cells](std::string_view value) { cells.push_back({std::string(value)}); };
  const auto number = [&cells](std::optional<std::int64_t> value) { cells.push_back({"", value}); };
  const auto yes_or_no = [&](bool is_so) {
    const char* const word = is_so ? "yes" : "no";
    text(row.score ? word : "");
  };
  text(row.pupil.empty() || row.label.name.empty() ? row.label.name : row.pupil);
  text(row.label.task);
  text(name_of(row.verdict));
  text(row.game);
  number(row.seed);
  text(row.options);
  number(row.score);
  number(row.right());
  number(row.wrong());
  number(row.effort(&Label::Effort::hints));
  number(row.effort(&Label::Effort::undos));
  text(row.same_as);
  text(row.file);
  number(row.effort(&Label::Effort::attempts));
  number(row.solved());
  number(row.solved() ? std::optional<std::int64_t>(row.parts.size()) : std::nullopt);
  text(row.status);
  yes_or_no(row.is_practice);
  yes_or_no(row.is_repeated);
  text(class_name);
  number(row.percent());
  text(row.mistakes());
  return cells;
}

/// Any of the usual separators calls for quotes, since the spreadsheet may be set to another than ours.
void append_cell(std::string_view cell, char separator, std::string& csv) {
  const bool is_quoted = cell.contains(separator) || cell.find_first_of("\",;") != std::string_view::npos;
  if (is_quoted) csv += '"';
  for (const char letter : cell) csv.append(letter == '"' ? 2 : 1, letter);
  if (is_quoted) csv += '"';
  csv += separator;
}

}  // namespace

bool starts_like_formula(std::string_view text) {
  return !text.empty() && std::u32string_view(U"=+-@'＝＋－＠ \t").contains(take_character(text).value_or(0));
}

std::string write_csv(std::span<const std::vector<CsvCell>> lines, char separator) {
  // Without a byte-order mark, Excel would not read it as UTF-8.
  std::string csv(byte_order_mark);
  for (const std::vector<CsvCell>& line : lines) {
    for (const auto& [text, number] : line)
      append_cell(number ? std::to_string(*number) : text_cell(text), separator, csv);
    csv.replace(csv.size() - 1, 1, "\r\n");
  }
  return csv;
}

std::string write_csv(std::span<const Row> rows, std::string_view class_name, char separator) {
  std::vector<std::vector<CsvCell>> lines(1);
  for (const char* heading : headings) lines.front().push_back({heading});
  for (const Row& row : rows) lines.push_back(cells_of(row, class_name));
  return write_csv(lines, separator);
}

}  // namespace gridcade::classroom
