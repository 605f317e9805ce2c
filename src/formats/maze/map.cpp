#include "formats/maze/map.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/map_rows.hpp"
#include "games/maze/unwinnable.hpp"

namespace gridcade {
namespace {

constexpr Phrase maze_legend = N_("S start, T target, K key, G ghost, X wall and . floor");
constexpr std::u32string_view known_symbols = U"stkgx.";

/// Less whatever a spreadsheet or a typist puts between cells.
std::vector<Symbol> cells_of(const Line& line) {
  std::vector<Symbol> symbols = symbols_of(line);
  std::erase_if(symbols, [](Symbol symbol) { return std::u32string_view(U" \t,;\"").contains(symbol.value); });
  return symbols;
}

std::ptrdiff_t count_known(const std::vector<Symbol>& cells) {
  return std::ranges::count_if(cells, [](Symbol symbol) { return known_symbols.contains(to_lower(symbol.value)); });
}

bool is_maze_title(const std::vector<Symbol>& cells) { return 2 * count_known(cells) < std::ssize(cells); }

struct Header {
  Line line;
  GridSize size;
};

/// Two whole numbers, with anything between and around them that people put there.
std::optional<Header> as_header(const Line& line) {
  constexpr int absurd = 1'000'000;
  std::vector<int> numbers;
  bool in_number = false;
  for (const Symbol symbol : symbols_of(line)) {
    const bool separates = std::u32string_view(U" \t,;\"").contains(symbol.value) ||
                           (numbers.size() == 1 && to_lower(symbol.value) == U'x');
    if (!separates && !is_digit(symbol.value)) return std::nullopt;
    if (!separates && !in_number) numbers.push_back(0);
    if (!separates) numbers.back() = std::min(numbers.back() * 10 + static_cast<int>(symbol.value - U'0'), absurd);
    in_number = !separates;
  }
  return numbers.size() == 2 ? std::optional(Header{line, {numbers[0], numbers[1]}}) : std::nullopt;
}

/// Moves the reader past the header and all that is above it, if there is one.
std::optional<Header> take_header(LineReader& reader) {
  std::optional<Header> header;
  LineReader ahead = reader;
  for (int count = 0; count < longest_maze_preamble; ++count) {
    const std::optional<Line> line = ahead.next();
    if (!line) break;
    if (const std::optional<Header> found = as_header(*line)) {
      header = found;  // an earlier one was a title, such as a school year
      reader = ahead;
    } else if (header) {
      break;
    }
  }
  return header;
}

void gather_rows(LineReader reader, bool has_header, MapRows& rows) {
  while (const std::optional<Line> line = reader.next()) {
    std::vector<Symbol> cells = cells_of(*line);
    if (cells.empty() || (!has_header && rows.rows().empty() && is_maze_title(cells))) continue;
    if (!rows.add({*line, std::move(cells)})) return;
  }
}

/// The width that most rows have, so that the odd ones are the ones reported.
int usual_width(const MapRows& rows) {
  std::vector<int> counts(limits::map_side + 1);
  std::size_t usual = 0;
  for (const MapRows::Row& row : rows.rows()) {
    if (++counts[row.cells.size()] > counts[usual]) usual = row.cells.size();
  }
  return static_cast<int>(usual);
}

void check_size(const std::optional<Header>& header, MapRows& rows, Findings& findings) {
  const GridSize found{rows.size().rows, usual_width(rows)};
  for (int row = 0; const MapRows::Row& each : rows.rows()) {
    const auto width = static_cast<int>(each.cells.size());
    if (width != found.cols) {
      rows.error({row, std::min(width, found.cols)},
                 translate("This row is {0} wide, but the map is {1} wide. Make all rows the same length.",
                           {width, found.cols}));
    }
    ++row;
  }
  if (!header) {
    rows.warning(
        {}, translate("There is no header, so the size was taken from the rows. Add the line '{0} {1}' above them.",
                      {found.rows, found.cols}));
  } else if (header->size == found) {
    return;
  } else if (header->size == GridSize{found.cols, found.rows}) {
    findings.warning(
        header->line, 1,
        translate(
            "The header has rows and columns swapped, so the size was taken from the rows. Write it as '{0} {1}'.",
            {found.rows, found.cols}));
  } else {
    findings.error(
        header->line, 1,
        translate("The header gives a size of {0} rows by {1} columns, but the map is {2} by {3}. Mend the rows, or "
                  "change the header to '{4} {5}'.",
                  {header->size.rows, header->size.cols, found.rows, found.cols, found.rows, found.cols}));
  }
}

maze::Map read_maze_cells(MapRows& rows) {
  maze::Map map{.size = rows.size(), .open = CellSet(rows.size())};
  std::vector<Cell> starts;
  for (const Cell cell : map.size) {
    const char32_t symbol = to_lower(rows.symbol_at(cell).value_or(U'x'));
    if (!known_symbols.contains(symbol)) rows.report_unknown(cell, maze_legend);
    if (symbol != U'x') map.open.add(cell);
    if (symbol == U's') starts.push_back(cell);
    if (symbol == U't') map.targets.push_back(cell);
    if (symbol == U'k') map.keys.push_back(cell);
    if (symbol == U'g') map.ghosts.push_back(cell);
  }
  rows.check_one_start(starts, 'S');
  if (!starts.empty()) map.start = starts.front();
  if (map.targets.empty()) rows.error({}, translate("The map has no target. Put a T where the player must end."));
  rows.check_ghost_limit(map.ghosts);
  if (map.keys.size() > limits::keys) {
    rows.error(map.keys[limits::keys], translate_plural("The map has {0} key, and the limit is {1}. Remove some.",
                                                        "The map has {0} keys, and the limit is {1}. Remove some.",
                                                        map.keys.size(), {map.keys.size(), limits::keys}));
  }
  return map;
}

void check_reachable(const maze::Map& map, MapRows& rows) {
  const CellSet reachable = reachable_from(paths_of(map), map.start);
  const auto refuse = [&](Cell cell, Phrase pattern) {
    rows.error(cell, translate(pattern, {cell.row + 1, cell.col + 1}));
  };
  for (const Cell key : map.keys) {
    if (!reachable.has(key))
      refuse(key, N_("The key at row {0}, column {1} cannot be reached from the start. Open a way to it."));
  }
  if (std::ranges::none_of(map.targets, [&](Cell target) { return reachable.has(target); })) {
    refuse(map.targets.front(),
           N_("The target at row {0}, column {1} cannot be reached from the start. Open a way to it."));
  }
}

void check_winnable(const maze::Map& map, MapRows& rows) {
  const std::optional<Cell> ghost = maze::unbeatable_ghost(maze::Maze(map));
  if (!ghost) return;
  rows.warning(*ghost,
               translate("This map cannot be won, because of the ghost at row {0}, column {1}. Open a way round "
                         "that ghost, or remove it.",
                         {ghost->row + 1, ghost->col + 1}));
}

/// `last_check` is only for a map that has no error.
Reading<maze::Map> read_and_check(std::string_view file, void (*last_check)(const maze::Map&, MapRows&)) {
  const auto text = check_text(file, limits::map_bytes);
  if (!text) return std::unexpected(text.error());

  Findings findings;
  MapRows rows(findings);
  LineReader reader(*text);
  const std::optional<Header> header = take_header(reader);
  if (header && std::max(header->size.rows, header->size.cols) > limits::map_side) {
    findings.error(header->line, 1,
                   translate("The header gives a size past the limit of {0} rows by {1} columns. Make the map smaller.",
                             {limits::map_side, limits::map_side}));
    return findings.refusal();
  }
  gather_rows(reader, header.has_value(), rows);
  if (!findings.has_errors() && rows.rows().empty()) {
    findings.error(header ? header->line : Line{}, 1,
                   translate("There is no map here. A maze is a line with its rows and columns, and then rows of {0}.",
                             {translate(maze_legend)}));
  }
  if (findings.has_errors()) return findings.refusal();

  // The whole map's faults come first, so that a long list of ragged rows cannot crowd them out.
  maze::Map map = read_maze_cells(rows);
  check_size(header, rows, findings);
  if (!findings.has_errors()) check_reachable(map, rows);
  if (!findings.has_errors()) last_check(map, rows);
  return findings.conclude(std::move(map));
}

}  // namespace

std::optional<GridSize> size_in_maze_header(const Line& line) {
  return as_header(line).transform([](const Header& header) { return header.size; });
}

Reading<maze::Map> read_maze_map(std::string_view file) {
  return read_and_check(file, [](const maze::Map& /*map*/, MapRows& /*rows*/) {});
}

Reading<maze::Map> check_maze_map(std::string_view file) { return read_and_check(file, check_winnable); }

std::optional<Grid<char>> sketch_maze_map(std::string_view file) {
  const std::string_view text = check_text(file, limits::map_bytes).value_or("");
  Findings findings;
  MapRows rows(findings);
  LineReader reader(text);
  const bool has_header = take_header(reader).has_value();
  gather_rows(reader, has_header, rows);
  if (findings.has_errors() || rows.rows().empty()) return std::nullopt;
  Grid<char> symbols(rows.size());
  for (const Cell cell : rows.size()) symbols[cell] = symbol_among(".XSTKG", rows.symbol_at(cell).value_or(U'X'));
  return symbols;
}

std::string write_maze_sketch(const Grid<char>& symbols) {
  return format("{} {}\n", {symbols.size().rows, symbols.size().cols}) + write_rows(symbols);
}

std::string write_maze_map(const maze::Map& map) {
  Grid<char> symbols(map.size);
  for (const Cell cell : map.size) symbols[cell] = map.open.has(cell) ? '.' : 'X';
  symbols[map.start] = 'S';
  for (const Cell cell : map.targets) symbols[cell] = 'T';
  for (const Cell cell : map.keys) symbols[cell] = 'K';
  for (const Cell cell : map.ghosts) symbols[cell] = 'G';
  return write_maze_sketch(symbols);
}

int maze_map_evidence(std::string_view text) {
  LineReader reader(text);
  // Above a header there may be anything, so all that is there counts for a maze.
  if (const std::optional<Header> header = take_header(reader)) {
    const auto rest = text.substr(static_cast<std::size_t>(header->line.text.data() - text.data()));
    if (!rest.contains('%') || count_symbols(reader, U"x") > 0) return static_cast<int>(text.size());
  }
  return count_symbols(reader, U"xstk");
}

}  // namespace gridcade
