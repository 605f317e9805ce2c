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

std::string number_cell(std::optional<std::int64_t> number) { return number ? std::to_string(*number) : ""; }

using Cells = std::vector<std::pair<const char*, std::string>>;

Cells cells_of(const Row& row) {
  const auto yes_or_no = [&row](bool is_so) -> std::string {
    if (!row.score) return "";
    return is_so ? "yes" : "no";
  };
  return {{"name", text_cell(row.label.name)},
          {"task", text_cell(row.label.task)},
          {"verdict", name_of(row.verdict)},
          {"game", text_cell(row.game)},
          {"seed", number_cell(row.seed)},
          {"options", text_cell(row.options)},
          {"score", number_cell(row.score)},
          {"right", number_cell(row.right())},
          {"wrong", number_cell(row.wrong())},
          {"hints", number_cell(row.effort(&Label::Effort::hints))},
          {"undos", number_cell(row.effort(&Label::Effort::undos))},
          {"same_as", text_cell(row.same_as)},
          {"file", text_cell(row.file)},
          {"attempts", number_cell(row.effort(&Label::Effort::attempts))},
          {"solved", number_cell(row.solved())},
          {"puzzles", row.solved() ? std::to_string(row.parts.size()) : ""},
          {"status", text_cell(row.status)},
          {"practice", yes_or_no(row.is_practice)},
          {"repeated", yes_or_no(row.is_repeated)}};
}

/// Any of the usual separators calls for quotes, since the spreadsheet may be set to another than ours.
void append_cell(std::string_view cell, char separator, std::string& csv) {
  const bool is_quoted = cell.contains(separator) || cell.find_first_of("\",;") != std::string_view::npos;
  if (is_quoted) csv += '"';
  for (const char letter : cell) csv.append(letter == '"' ? 2 : 1, letter);
  if (is_quoted) csv += '"';
  csv += separator;
}

void end_line(std::string& csv) { csv.replace(csv.size() - 1, 1, "\r\n"); }

}  // namespace

bool starts_like_formula(std::string_view text) {
  return !text.empty() && std::u32string_view(U"=+-@'＝＋－＠ \t").contains(take_character(text).value_or(0));
}

std::string write_csv(std::span<const Row> rows, char separator) {
  // Without a byte-order mark, Excel would not read it as UTF-8.
  std::string csv(byte_order_mark);
  for (const auto& [heading, cell] : cells_of({})) append_cell(heading, separator, csv);
  end_line(csv);
  for (const Row& row : rows) {
    for (const auto& [heading, cell] : cells_of(row)) append_cell(cell, separator, csv);
    end_line(csv);
  }
  return csv;
}

}  // namespace gridcade::classroom
