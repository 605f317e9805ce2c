#include "formats/finding/grids.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/utf8.hpp"

namespace gridcade {
namespace {

/// Rewrites the rows symbol by symbol, less so many at the start of each.
void rewrite_rows(const FoundRows& found, BroughtText& brought, auto skipped_in, char32_t space) {
  brought.rewrite([&](const Line& line) {
    if (line.number < found.rows.front().line.number) return std::string(line.text);
    const char32_t wall = found.notation.is_maze ? U'X' : U'%';
    std::string text;
    for (const Symbol symbol : symbols_of(line) | std::views::drop(skipped_in(line))) {
      const bool is_inner_space = symbol.value == U' ' && !text.empty();
      const bool is_wall = symbol.value == U'#' && found.notation.wall == U'#';
      const char32_t other = is_inner_space ? space : symbol.value;
      append_utf8(text, is_wall ? wall : other);
    }
    return text;
  });
}

int extract_board(const FoundRows& found, BroughtText& brought) {
  const std::span rows = found.rows;
  const auto least_indent = [](std::span<const MapRow> some) {
    return std::ranges::min(some, {}, &MapRow::indent).indent;
  };
  // A chat trims the start of a message, and with it the first row's indentation.
  const int below = rows.size() > 2 ? least_indent(rows.subspan(1)) : 0;
  const bool is_trimmed = rows[0].indent == 0 && below > 0 && rows[0].width + below == rows[1].width;
  const int indent = is_trimmed ? below : least_indent(rows);
  if (indent > 0) {
    brought.findings().warning(
        rows.back().line, 1, translate("The indentation is left out. If the rows start with floor, write that as _."));
  }
  const int first = rows.front().line.number;
  rewrite_rows(found, brought, [&](const Line& line) { return is_trimmed && line.number == first ? 0 : indent; }, U' ');
  return indent;
}

/// Spaces may stand between a maze's cells, but then they do so in every row, one at a time.
void extract_maze(const FoundRows& found, BroughtText& brought) {
  const auto length_of = [](const MapRow& row) { return symbols_of({1, row.line.unindented()}).size(); };
  const auto all_equal = [&](auto measure) {
    return std::ranges::adjacent_find(found.rows, std::not_equal_to(), measure) == found.rows.end();
  };
  const auto spaced =
      std::ranges::find_if(found.rows, [](const MapRow& row) { return row.line.unindented().contains(' '); });
  const bool has_space_for_floor =
      spaced != found.rows.end() && !all_equal(&MapRow::width) &&
      std::ranges::any_of(found.rows, [](const MapRow& row) {
        return !row.line.unindented().contains(' ') || row.line.unindented().contains("  ");
      });
  if (has_space_for_floor && !all_equal(length_of)) {
    brought.findings().error(
        spaced->line, 1, translate("The rows differ in length, and some have a space in them. Write floor as a dot."));
  } else if (has_space_for_floor) {
    brought.findings().warning(spaced->line, 1,
                               translate("Each space inside a row is read as floor, which a maze writes as a dot."));
    rewrite_rows(found, brought, [](const Line& line) { return line.text.size() - line.unindented().size(); }, U'.');
  } else if (found.notation.wall == U'#') {
    rewrite_rows(found, brought, [](const Line& /*line*/) { return 0; }, U' ');
  }
}

using Counts = std::map<char32_t, int>;

Counts count_symbols_in(std::span<const Line> lines) {
  Counts counts;
  for (const Line& line : lines) {
    for (const Symbol symbol : symbols_of(line)) {
      if (!std::u32string_view(U" \t,;[]").contains(symbol.value)) ++counts[to_lower(symbol.value)];
    }
  }
  return counts;
}

/// What the outer rows are mostly made of, if those and the whole are like a map's.
std::optional<char32_t> foreign_wall_of(std::span<const Line> rows) {
  constexpr std::size_t most_symbols_in_a_wall = 3;
  Counts border = count_symbols_in(rows.first(1));
  const Counts bottom = count_symbols_in(rows.last(1));
  if (rows.size() < 3 || std::min(border.size(), bottom.size()) > most_symbols_in_a_wall) return std::nullopt;
  for (const auto& [symbol, count] : bottom) border[symbol] += count;
  Counts all = count_symbols_in(rows);
  if (border.contains(U'%') || border.contains(U'#')) return std::nullopt;
  const bool is_x_foreign = all.contains(U'p') && !all.contains(U's');
  std::erase_if(border, [&](const auto& each) {
    return std::u32string_view(U".o_stkgp").contains(each.first) || (each.first == U'x' && !is_x_foreign);
  });
  if (border.empty()) return std::nullopt;
  const char32_t wall = std::ranges::max_element(border, {}, &Counts::value_type::second)->first;
  int total = 0;
  for (const auto& [symbol, count] : all) total += count;
  return all[wall] >= 5 && 5 * all[wall] >= total ? std::optional(wall) : std::nullopt;
}

}  // namespace

int extract_grid(const FoundRows& found, BroughtText& brought) {
  if (found.second_start) {
    brought.findings().error(*found.second_start, 1,
                             translate("This is the start of a second map. Keep each map in a file of its own."));
    return 0;
  }
  const auto foreign = std::ranges::find_if(found.rows, [](const MapRow& row) { return row.known < row.visible; });
  if (found.notation.wall == U'#' && !found.has_start() && foreign != found.rows.end()) {
    brought.findings().error(foreign->line, 1,
                             translate("This looks like a map of another game. It has no start (P or S), and this row "
                                       "has symbols that mean nothing here."));
    return 0;
  }
  brought.keep_only(found.first_line, found.rows.back().line);
  if (!found.notation.is_maze) return extract_board(found, brought);
  extract_maze(found, brought);
  return 0;
}

void refuse_other_symbols(BroughtText& brought) {
  const std::vector<Line> lines = brought.lines();
  for (std::span rest = lines; !rest.empty();) {
    const std::size_t width = symbols_of(rest.front()).size();
    std::size_t count = 1;
    while (count < rest.size() && symbols_of(rest[count]).size() == width) ++count;
    if (const std::optional<char32_t> wall = foreign_wall_of(rest.first(count))) {
      brought.findings().error(
          rest.front(), 1,
          translate(is_digit(*wall)
                        ? /* xgettext:no-c-format */ N_(
                              "This looks like a map or a table in digits, such as {0}. A PacMan map is drawn with "
                              "% for a wall, and a maze with X. Both have a dot for floor.")
                        : /* xgettext:no-c-format */ N_(
                              "This looks like a map whose walls are {0}. Write a wall as % in a PacMan map, whose "
                              "start is P, or as X in a maze, whose start is S."),
                    {quote(*wall)}));
      return;
    }
    rest = rest.subspan(count);
  }
}

}  // namespace gridcade
