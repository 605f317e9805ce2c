#include "formats/finding/tiles.hpp"

#include <algorithm>
#include <map>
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

/// Such as `#NAME?` or `#NÁZEV?`, which is what a spreadsheet makes of a cell that it takes for a formula.
bool is_error_cell(std::string_view cell) {
  const bool is_marked = cell.ends_with('?') || cell.ends_with('!') || cell == "#N/A";
  return (cell.starts_with('#') && is_marked && !cell.contains(' ')) || cell.starts_with("Err:");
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
      brought_->findings().error(
          line, 1,
          translate("The spreadsheet has put the error {} in place of a symbol. Format its cells "
                    "as text, and type the symbol again.",
                    {quote(*error)}));
      return;
    }
    // The corners are the last six columns that are used. Before them, there may be row numbers or nothing.
    const std::size_t first = std::max(end_, corner_count) - corner_count;
    std::map<int, std::string> tiles;
    std::optional<Line> numbered;
    std::int64_t number = -1;
    for (const auto& [line, cells] : rows_) {
      std::string tile = joined(cells, first, first + corner_count, "_");
      if (cells.size() < first + corner_count || !is_tile({1, tile})) continue;
      const std::string before = joined(cells, 0, first, "");
      const std::vector<Word> words = words_of({1, before}, 2);
      if (!words.empty()) {
        const auto own = parse_number(std::string_view(words[0].text).substr(0, words[0].text.find('.')), number + 1,
                                      std::max<std::int64_t>(number + 1, 1));
        if (!own || words.size() > 1) return;
        number = *own;
        numbered = numbered.value_or(line);
      } else if (numbered) {
        return;
      }
      tiles[line.number] = std::move(tile);
    }
    if (tiles.empty()) return;
    if (numbered) brought_->findings().warning(*numbered, 1, translate("The row numbers are left out."));
    // A header such as ";1;2;3;4;5;6" has no number of its own.
    const int first_line = numbered ? numbered->number : 0;
    brought_->rewrite([&](const Line& line) {
      if (!tiles.contains(line.number)) return std::string(line.text);
      return line.number < first_line ? "" : tiles[line.number];
    });
  }

 private:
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

/// The corners' own numbers, from 0 or from 1.
bool counts_corners(const Line& line, char first) {
  std::string digits(line.text);
  std::erase_if(digits, [](char letter) { return std::string_view(" \t,;\"").contains(letter); });
  return digits == std::string_view("0123456").substr(first == '0' ? 0 : 1, corner_count);
}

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
    if (may_be_slip || (!words.empty() && std::ranges::find(names, words[0].text) != names.end())) last = line;
  }
  brought.keep_only(lines.front(), last);
}

}  // namespace gridcade
