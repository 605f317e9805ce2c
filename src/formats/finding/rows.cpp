// A block grows from the lines that can only be rows, over the lines between and beside them that fit.
#include "formats/finding/rows.hpp"

#include <algorithm>

#include "formats/maze/map.hpp"

namespace gridcade {
namespace {

/// The first of two that fit equally well is taken.
constexpr auto notations = std::to_array<Notation>({{false, U'%'}, {true, U'x'}, {false, U'#'}, {true, U'#'}});

bool is_all_known(const MapRow& row) { return row.known == row.visible && !row.is_header; }

class BlockSearch {
 public:
  BlockSearch(std::span<const Line> lines, Notation notation) : notation_(notation) {
    for (const Line& line : lines) {
      if (const MapRow row(line, notation); row.visible > 0) rows_.push_back(row);
    }
    const auto are_adjacent = [](const MapRow& one, const MapRow& next) {
      return next.line.number == one.line.number + 1;
    };
    if (std::ranges::adjacent_find(rows_, are_adjacent) == rows_.end()) spacing_ = 2;
    is_only_a_map_ = std::ranges::all_of(
        rows_, [](const MapRow& row) { return is_all_known(row) && row.dots == 0 && row.walls == 0; });
  }

  /// With its score, which is 0 for none.
  [[nodiscard]] std::pair<int, FoundRows> best() const {
    std::pair<int, FoundRows> best;
    for (std::size_t first = 0; first < rows_.size(); ++first) {
      if (!is_sure(first)) continue;
      std::size_t last = last_of_block(first);
      std::size_t top = grown(first, -1);
      if (notation_.is_maze) drop_words(top, last);
      FoundRows found{notation_, {&rows_[top], &rows_[last] + 1}, first_line_for(top)};
      int score = 0;
      for (const MapRow& row : found.rows) score += row.known;
      score *= (found.has_start() ? 3 : 1) * (has_header(top) ? 2 : 1);
      if (score > best.first) best = {score, std::move(found)};
      first = std::max(first, last);
    }
    best.second.second_start = second_start();
    return best;
  }

 private:
  [[nodiscard]] bool has_header(std::size_t index) const { return index > 0 && rows_[index - 1].is_header; }
  [[nodiscard]] bool are_neighbours(std::size_t one, std::size_t other) const {
    return std::abs(rows_[one].line.number - rows_[other].line.number) <= spacing_;
  }

  /// Whether the line can only be a map's row, and not prose.
  [[nodiscard]] bool is_sure(std::size_t index) const {
    const MapRow& row = rows_[index];
    if (row.walls >= 2) return 4 * row.known >= 3 * row.visible;
    const bool has_start_and_more = row.has_start && row.dots + row.walls > 0;
    return is_all_known(row) && (row.dots >= 3 || has_start_and_more || has_header(index) || is_only_a_map_);
  }

  /// Whether a line carries on the block whose outer row is `edge`.
  [[nodiscard]] bool fits(std::size_t index, std::size_t edge) const {
    const MapRow& row = rows_[index];
    const MapRow& outer = rows_[edge];
    const bool is_as_wide = row.width == outer.width;
    if (row.is_header || !are_neighbours(index, edge)) return is_as_wide && is_sure(index);
    if (is_as_wide) return 2 * row.known >= row.visible || notation_.is_maze;
    // Nothing but a wall follows the wall that closes a map, so a page number there is none of its ghosts.
    const bool is_closed =
        outer.walls == outer.width - outer.indent && row.walls == 0 && !row.has_start && row.dots < 3;
    const bool is_dashes = row.line.unindented().starts_with("--");
    return !is_closed && !is_dashes && (is_all_known(row) || is_sure(index));
  }

  [[nodiscard]] std::size_t grown(std::size_t edge, int way) const {
    for (std::size_t next = 0; (next = edge + static_cast<std::size_t>(way)) < rows_.size() && fits(next, edge);)
      edge = next;
    return edge;
  }

  /// A line or two between rows stay in the block, whatever they are, and the reader says what is wrong with them.
  [[nodiscard]] std::size_t last_of_block(std::size_t first) const {
    constexpr std::size_t longest_jump = 3;
    std::size_t last = grown(first, 1);
    for (std::size_t next = last + 1; next < rows_.size() && next <= last + longest_jump; ++next) {
      const bool is_comment = rows_[next].walls == 0 && rows_[next].line.unindented().starts_with('#');
      if (rows_[next].is_header || (!are_neighbours(next, next - 1) && rows_[next].walls < 2 && !is_comment)) break;
      if (is_sure(next) && (rows_[next].walls > 0 || rows_[next].width == rows_[last].width))
        next = last = grown(next, 1);
    }
    return last;
  }

  /// A maze's row may be all other games' letters, but a greeting may be just as wide. The header tells them apart.
  void drop_words(std::size_t& top, std::size_t& last) const {
    const std::optional<GridSize> size = has_header(top) ? size_in_maze_header(rows_[top - 1].line) : std::nullopt;
    const auto is_word = [&](std::size_t index) { return 3 * rows_[index].known < 2 * rows_[index].visible; };
    const auto is_signature = [&](std::size_t index) {
      return is_word(index) && std::ranges::any_of(rows_[index].line.text, [](char letter) { return letter >= 'a'; });
    };
    // A line that the header counts is a row, whatever it looks like.
    while (size && std::cmp_less(last + 1 - top, size->rows) && last + 1 < rows_.size() &&
           are_neighbours(last, last + 1))
      ++last;
    while (!size && top < last && is_word(top)) ++top;
    while (last > top &&
           (size ? std::cmp_greater(last + 1 - top, size->rows) && !is_all_known(rows_[last]) : is_signature(last)))
      --last;
  }

  [[nodiscard]] Line first_line_for(std::size_t top) const {
    if (!has_header(top)) return rows_[top].line;
    return rows_[top == 2 ? 0 : top - 1].line;
  }

  [[nodiscard]] std::optional<Line> second_start() const {
    bool has_start = false;
    bool is_past_break = false;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const bool follows = index > 0 && are_neighbours(index, index - 1);
      is_past_break = is_past_break || (has_start && (!follows || 2 * rows_[index].known < rows_[index].visible));
      const bool has_neighbour = (follows && is_sure(index - 1)) ||
                                 (index + 1 < rows_.size() && are_neighbours(index, index + 1) && is_sure(index + 1));
      if (!rows_[index].has_start || !is_sure(index) || !has_neighbour) continue;
      if (is_past_break) return rows_[index].line;
      has_start = true;
    }
    return std::nullopt;
  }

  Notation notation_;
  std::vector<MapRow> rows_;
  /// A document may put a blank line after every row.
  int spacing_ = 1;
  /// Every line has only a map's symbols, but none has a wall or a dot, as in `ST`.
  bool is_only_a_map_ = false;
};

}  // namespace

MapRow::MapRow(const Line& text, Notation notation)
    : line(text), is_header(notation.is_maze && size_in_maze_header(text)) {
  const std::u32string_view others = notation.is_maze ? U".stkg" : U".opg1234-_";
  const std::u32string_view blanks = notation.is_maze ? U" \t,;\"" : U" \t";
  for (const Symbol symbol : symbols_of(text)) {
    const char32_t lower = to_lower(symbol.value);
    const bool is_blank = blanks.contains(lower);
    width += is_blank && notation.is_maze ? 0 : 1;
    indent += is_blank && visible == 0 && !notation.is_maze ? 1 : 0;
    visible += is_blank ? 0 : 1;
    known += lower == notation.wall || others.contains(lower) ? 1 : 0;
    walls += lower == notation.wall ? 1 : 0;
    dots += lower == U'.' ? 1 : 0;
    has_start = has_start || lower == notation.start();
  }
}

bool FoundRows::has_start() const { return std::ranges::any_of(rows, &MapRow::has_start); }
bool FoundRows::has_walls() const { return std::ranges::any_of(rows, &MapRow::walls); }

FoundRows find_rows(std::span<const Line> lines) {
  std::pair<int, FoundRows> best;
  for (const Notation notation : notations) {
    std::pair<int, FoundRows> found = BlockSearch(lines, notation).best();
    if (found.first > best.first) best = std::move(found);
  }
  return std::move(best.second);
}

}  // namespace gridcade
