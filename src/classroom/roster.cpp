#include "classroom/roster.hpp"

#include <algorithm>
#include <utility>
#include "core/unicode.hpp"
#include "core/utf8.hpp"
#include "replay/label.hpp"
#include "replay/names.hpp"

namespace gridcade::classroom {
namespace {

using RosterRow = std::vector<std::string>;

/// Split at any of the usual separators outside quotes, each with single spaces and none around it.
RosterRow split_row(const Line& line) {
  RosterRow cells(1);
  bool is_quoted = false;
  bool is_after_space = false;
  for (const Symbol& symbol : symbols_of(line)) {
    const bool separates = std::u32string_view(U"\t,;|").contains(symbol.value);
    if (std::u32string_view(U"\"“”„").contains(symbol.value)) {
      is_quoted = !is_quoted;
    } else if (separates && !is_quoted) {
      cells.emplace_back();
    } else if (separates || symbol.value == U' ') {
      is_after_space = true;
    } else if (symbol.value != U'\uFEFF' && symbol.value != U'\u200B' && symbol.value >= U' ') {
      if (std::exchange(is_after_space, false) && !cells.back().empty()) cells.back() += ' ';
      append_utf8(cells.back(), symbol.value);
    }
  }
  return cells;
}

/// Without the number or the bullet before it. It is empty for a number, a date, a class such as 6.A, or an address.
std::string name_in(std::string_view cell) {
  const std::size_t mark = std::min(cell.find_first_not_of("0123456789.)-*:/>`"), cell.size());
  const bool is_class = mark > 0 && cell.size() <= mark + 2;
  cell.remove_prefix(mark);
  if (cell.starts_with("•")) cell.remove_prefix(std::string_view("•").size());
  if (cell.starts_with(' ')) cell.remove_prefix(1);
  return std::string(is_class || cell.contains('@') || cell == "sep=" ? "" : cell);
}

bool is_among(std::string_view words, const std::string& cell) {
  return words.contains(format(",{},", {name_key(cell)}));
}

/// Empty unless the row is a header. Some of its words are surnames too, and count only among other such words.
std::vector<std::size_t> name_columns(const RosterRow& row) {
  constexpr std::string_view sure =
      ",name,names,full name,first name,last name,given name,family name,surname,jméno,příjmení,celé jméno,"
      "křestní jméno,jméno a příjmení,příjmení a jméno,jméno žáka,jmeno,prijmeni,meno,priezvisko,";
  constexpr std::string_view likely = ",pupil,pupils,student,students,žák,žáci,";
  constexpr std::string_view others = ",,#,no,no.,number,class,email,e-mail,č.,číslo,třída,";
  std::vector<std::size_t> columns;
  bool is_sure = false;
  bool is_all_known = true;
  for (std::size_t column = 0; const std::string& cell : row) {
    is_sure = is_sure || is_among(sure, cell);
    const bool is_name = is_among(sure, cell) || is_among(likely, cell);
    is_all_known = is_all_known && (is_name || is_among(others, cell));
    if (is_name) columns.push_back(column);
    ++column;
  }
  return is_sure || is_all_known ? columns : std::vector<std::size_t>();
}

/// Of each row, the cells that may hold a name or a part of one. A header, and any title above it, are left out.
std::vector<RosterRow> name_cells(std::string_view text) {
  std::vector<RosterRow> rows;
  std::vector<std::size_t> columns;
  for (LineReader reader(text); const std::optional<Line> line = reader.next();) {
    const RosterRow cells = split_row(*line);
    if (columns.empty() && rows.size() < 3) {
      columns = name_columns(cells);
      if (!columns.empty()) {
        rows.clear();
        continue;
      }
    }
    RosterRow names;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::string name = name_in(cells[column]);
      if (name.empty() || !(columns.empty() || std::ranges::contains(columns, column))) continue;
      if (columns.empty() || names.empty()) names.emplace_back();
      add_to_list(names.back(), name, " ");
    }
    if (!names.empty()) rows.push_back(std::move(names));
  }
  return rows;
}

RosterRow names_in(const std::vector<RosterRow>& rows) {
  const auto is_whole = [](const std::string& cell) { return cell.contains(' '); };
  const bool start_whole = std::ranges::all_of(rows, [&](const RosterRow& row) { return is_whole(row.front()); });
  RosterRow names;
  for (const RosterRow& row : rows) {
    if (rows.size() == 1 || (start_whole && std::ranges::all_of(row, is_whole))) {
      for (const std::string& name : row) names.push_back(name);
    } else {
      names.push_back(start_whole || row.size() == 1 ? row.front() : format("{} {}", {row[0], row[1]}));
    }
  }
  return names;
}

}  // namespace

std::expected<std::vector<std::string>, std::string> read_roster(std::string_view text) {
  constexpr std::size_t most_pupils = 200;
  constexpr std::size_t most_bytes = 200'000;
  const RosterRow names = names_in(name_cells(composed(text.substr(0, most_bytes))));
  if (names.size() > most_pupils || text.size() > most_bytes) {
    return std::unexpected(
        translate("A class has at most {0} pupils. Check that you have pasted the right list.", {most_pupils}));
  }
  std::vector<std::string> pupils;
  std::vector<std::string> keys;
  for (const std::string& name : names) {
    const auto clean = clean_name(name);
    if (!clean) return std::unexpected(clean.error());
    std::string pupil = *clean;
    for (int number = 2; std::ranges::contains(keys, name_key(pupil)); ++number)
      pupil = format("{} ({})", {*clean, number});
    keys.push_back(name_key(pupil));
    pupils.push_back(std::move(pupil));
  }
  return pupils;
}

}  // namespace gridcade::classroom
