#include "formats/finding/tiles.hpp"

#include <algorithm>
#include <ranges>

#include "formats/mosaic/tile_list.hpp"

namespace gridcade {
namespace {

using mosaic::corner_count;
using SheetRow = std::vector<std::string_view>;

bool is_tile(const Line& line) { return likeness_of(line) == TileLikeness::tile; }

/// Without their quotation marks. Nothing for a line that is not a spreadsheet's row.
SheetRow sheet_row_of(const Line& line, std::string_view whole_text) {
  // A line has lost its trailing tabs, each of which is an empty cell.
  std::string_view text = whole_text.substr(static_cast<std::size_t>(line.text.data() - whole_text.data()));
  text = text.substr(0, text.find_first_not_of('\t', line.text.size()));
  for (const char separator : {';', '\t', ','}) {
    if (std::cmp_less(std::ranges::count(text, separator), corner_count - 1)) continue;
    SheetRow cells;
    for (const auto part : text | std::views::split(separator)) {
      std::string_view cell(part);
      cell.remove_prefix(std::min(cell.find_first_not_of(" \"'"), cell.size()));
      cells.push_back(cell.substr(0, cell.find_last_not_of(" \"") + 1));
    }
    return cells;
  }
  return {};
}

/// The corners' own numbers, from 0 or from 1.
bool counts_corners(const Line& line, char first) {
  std::string digits(line.text);
  std::erase_if(digits, [](char letter) { return std::string_view(" \t,;\"").contains(letter); });
  return digits == std::string_view("0123456").substr(first == '0' ? 0 : 1, corner_count);
}

/// The cells of a spreadsheet, in which a blank corner may be an empty cell.
class Sheet {
 public:
  explicit Sheet(BroughtText& brought) : brought_(&brought) {
    for (const Line& line : brought.lines()) {
      SheetRow cells = sheet_row_of(line, brought.text());
      const bool is_comment = line.unindented().starts_with('#') && (cells.empty() || !is_error_cell(cells.front()));
      if (is_comment || std::ranges::all_of(cells, &std::string_view::empty)) continue;
      while (end_ < cells.size() && !std::ranges::all_of(cells | std::views::drop(end_), &std::string_view::empty))
        ++end_;
      rows_.emplace_back(line, std::move(cells));
    }
  }

  void make_plain() {
    for (const auto& [line, cells] : rows_) {
      const auto error = std::ranges::find_if(cells, is_error_cell);
      if (error == cells.end()) continue;
      brought_->findings().error(line, 1, describe_error_cell(*error));
      return;
    }
    const std::vector<TileRow> rows = tile_rows();
    // Its corners are spread over more columns, and the reader passes over the empty ones.
    if (rows.empty() || std::ranges::any_of(rows, [](const TileRow& row) { return row.before.size() > 1; })) return;
    // A header such as ";1;2;3;4;5;6" has no number of its own.
    const bool has_header =
        rows.size() > 1 && rows[0].before.empty() && !rows[1].before.empty() && counts_corners(rows[0].line, '1');
    check_row_numbers(std::span(rows).subspan(has_header ? 1 : 0));
    brought_->rewrite([&, next = rows.begin()](const Line& line) mutable {
      if (next == rows.end() || next->line.number != line.number) return std::string(line.text);
      const TileRow& row = *next++;
      return has_header && &row == rows.data() ? "" : row.tile;
    });
  }

 private:
  struct TileRow {
    Line line;
    /// What stands before the corners.
    std::vector<Word> before;
    std::string tile;
  };

  /// The corners are the last six columns that are used.
  [[nodiscard]] std::vector<TileRow> tile_rows() const {
    const std::size_t first = std::max(end_, corner_count) - corner_count;
    std::vector<TileRow> rows;
    for (const auto& [line, cells] : rows_) {
      std::string tile = joined(cells, first, first + corner_count, "_");
      const bool is_empty = joined(cells, first, first + corner_count, "").size() <= corner_count;
      if (cells.size() >= first + corner_count && !is_empty && is_tile({1, tile}))
        rows.push_back({line, words_of({1, joined(cells, 0, first, "")}, 2), std::move(tile)});
    }
    return rows;
  }

  void check_row_numbers(std::span<const TileRow> rows) {
    const auto counts_from = [&](int number, auto text_of) {
      return std::ranges::all_of(
          rows, [&](const TileRow& row) { return length_of_row_number({1, text_of(row)}, number++) > 0; });
    };
    const auto before = [](const TileRow& row) { return row.before.empty() ? "" : row.before.front().text + ' '; };
    Findings& findings = brought_->findings();
    if (counts_from(0, before) || counts_from(1, before)) {
      findings.warning(rows.front().line, 1, translate("The row numbers are left out."));
    } else if (std::ranges::any_of(rows, [](const TileRow& row) { return !row.before.empty(); })) {
      findings.error(rows.front().line, 1,
                     translate("The table has more than six columns, and the first does not count the rows. Keep only "
                               "the six corners."));
    } else if (rows.size() > 1 && counts_from(1, [](const TileRow& row) { return row.tile; })) {
      findings.warning(rows.front().line, 1,
                       translate("The first column is read as a corner. If it counts the rows, add a header with a "
                                 "name for each column."));
    }
  }

  static std::string joined(const SheetRow& cells, std::size_t from, std::size_t to, std::string_view if_empty) {
    std::string text;
    for (; from < std::min(to, cells.size()); ++from) text.append(cells[from].empty() ? if_empty : cells[from]) += ' ';
    return text;
  }

  BroughtText* brought_;
  std::vector<std::pair<Line, SheetRow>> rows_;
  /// One past the last column that has anything in it.
  std::size_t end_ = 0;
};

/// A line of words alone, above the list.
bool is_title_of_list(const Line& line) {
  const std::vector<Word> words = words_of(line, corner_count + 1);
  return words.size() < corner_count - 1 ||
         std::ranges::count_if(words, [](const Word& word) { return parse_number(word.text, 0, 99).has_value(); }) < 2;
}

}  // namespace

bool extract_tile_list(BroughtText& brought) {
  Sheet(brought).make_plain();
  if (brought.findings().has_errors()) return true;
  if (std::ranges::none_of(brought.lines(), is_tile)) take_off_row_numbers(brought, 2);
  const std::vector<Line> lines = brought.lines();
  const auto is_of_list = [](const Line& line) { return likeness_of(line) != TileLikeness::other; };
  const auto first = std::ranges::find_if(lines, is_of_list);
  const auto end = std::ranges::find_if(lines | std::views::reverse, is_of_list).base();
  if (first == lines.end()) return false;

  // Another program's log or table has a line like a tile's here and there.
  const auto is_meant = [](const Line& line) {
    return !line.unindented().starts_with('#') && !words_of(line, 1).empty();
  };
  const auto count = std::count_if(first, end, is_meant);
  if (count > 3 && 2 * std::count_if(first, end, is_tile) < count) return false;

  const bool has_title = first == lines.begin() + 1 && is_title_of_list(lines.front());
  if (counts_corners(*first, '1')) {
    brought.findings().warning(
        *first, 1, translate("This line is read as a tile. If it is a header that numbers the corners, remove it."));
  } else if (first != lines.begin() && counts_corners(first[-1], '0')) {
    brought.findings().warning(first[-1], 1, translate("This line is a header, and is left out."));
    brought.blank(first[-1].text);
  }
  brought.keep_only(has_title ? lines.front() : *first, end[-1]);
  return true;
}

void extract_puzzle(BroughtText& brought) {
  constexpr std::array<std::string_view, 7> names{"mathmosaic", "title", "laid", "open", "tile", "moves", "chains"};
  const std::vector<Line> lines = brought.lines();
  // What stands above its first line is its heading.
  Line last = lines.front();
  for (const Line& line : lines) {
    const std::vector<Word> words = words_of(line, 1);
    // A line with a number in it, straight after the others, is one of them with a slip in its first word.
    const bool may_be_slip =
        line.number == last.number + 1 && line.text.find_first_of("0123456789") != std::string_view::npos;
    if (may_be_slip || (!words.empty() && std::ranges::contains(names, words[0].text))) last = line;
  }
  brought.keep_only(lines.front(), last);
}

}  // namespace gridcade
