#include "formats/arcade/map.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/map_rows.hpp"

namespace gridcade {
namespace {

using arcade::Tile;

constexpr Phrase board_legend = N_("% wall, . dot, o pellet, P start, G ghost, - door and a space for floor");
/// Numbered ghosts get their ids by number, after the plain ones.
constexpr std::u32string_view ghost_symbols = U"g1234";

std::optional<Tile> tile_of(char32_t symbol) {
  if (symbol == U'%') return Tile::wall;
  if (symbol == U'.') return Tile::dot;
  if (symbol == U'o') return Tile::pellet;
  if (symbol == U'-') return Tile::door;
  if (symbol == U' ' || symbol == U'_' || symbol == U'p' || ghost_symbols.contains(symbol)) return Tile::floor;
  return std::nullopt;
}

/// Words above the map: unlike a row, mostly not made of the map's symbols.
bool is_title(const std::vector<Symbol>& symbols) {
  const auto foreign = std::ranges::count_if(symbols, [](Symbol symbol) { return !tile_of(to_lower(symbol.value)); });
  return foreign >
         std::ranges::count(symbols, U'%', &Symbol::value) + std::ranges::count(symbols, U'.', &Symbol::value);
}

/// Whether a blank line follows every row, as when a map is pasted from a document.
bool is_double_spaced(std::string_view text) {
  LineReader reader(text);
  int rows = 0;
  for (int last = -1; const std::optional<Line> line = reader.next(); last = line->number, ++rows) {
    if (line->number == last + 1) return false;
  }
  return rows > 2;
}

void gather_rows(std::string_view text, MapRows& rows, Findings& findings) {
  const bool double_spaced = is_double_spaced(text);
  LineReader reader(text);
  while (const std::optional<Line> line = reader.next()) {
    std::vector<Symbol> symbols = symbols_of(*line);
    if (rows.rows().empty() && is_title(symbols)) {
      findings.warning(*line, 1, translate("This line is not part of the map, and is skipped."));
      continue;
    }
    while (!double_spaced && !rows.rows().empty() && rows.rows().back().line.number + 1 < line->number) {
      const Line blank{rows.rows().back().line.number + 1, {}};
      findings.warning(blank, 1, translate("This blank line is read as a row of floor. Remove it if it is not one."));
      if (!rows.add({blank, {}})) return;
    }
    if (!rows.add({*line, std::move(symbols)})) return;
  }
  if (rows.rows().empty())
    findings.error({}, 1, translate("There is no map here. Draw one with {0}.", {translate(board_legend)}));
}

/// In lower case. An editor may have trimmed the blanks at the right-hand end of a tunnel.
char32_t padded_symbol(const MapRows& rows, Cell cell) {
  return to_lower(rows.symbol_at(cell).value_or(rows.symbol_at({cell.row, 0}) == U'%' ? U'%' : U' '));
}

arcade::Map read_cells(MapRows& rows) {
  arcade::Map map{.tiles = Grid<Tile>(rows.size()), .start = {}, .ghosts = {}};
  std::vector<Cell> starts;
  std::array<std::vector<Cell>, ghost_symbols.size()> ghosts_by_symbol;
  for (const Cell cell : rows.size()) {
    const char32_t symbol = padded_symbol(rows, cell);
    const std::optional<Tile> tile = tile_of(symbol);
    if (!tile) rows.report_unknown(cell, board_legend);
    map.tiles[cell] = tile.value_or(Tile::floor);
    if (symbol == U'p') starts.push_back(cell);
    if (ghost_symbols.contains(symbol)) ghosts_by_symbol[ghost_symbols.find(symbol)].push_back(cell);
  }
  for (const std::vector<Cell>& ghosts : ghosts_by_symbol) {
    map.ghosts.insert(map.ghosts.end(), ghosts.begin(), ghosts.end());
  }
  if (starts.empty() && !ghosts_by_symbol[1].empty() && !ghosts_by_symbol[2].empty()) {
    rows.error(
        ghosts_by_symbol[1].front(),
        translate("The map has no start, and looks like a board for capture the flag. Change one of its numbered "
                  "players to P, and the others become ghosts."));
  } else {
    rows.check_one_start(starts, 'P');
  }
  rows.check_ghost_limit(map.ghosts);
  if (std::ranges::none_of(map.tiles.values(), arcade::is_food)) {
    rows.error({}, translate("The map has nothing to eat. Add a dot or a pellet. The symbols are {0}.",
                             {translate(board_legend)}));
  }
  if (!starts.empty()) map.start = starts.front();
  return map;
}

void drop_unreachable_food(arcade::Map& map, MapRows& rows) {
  const CellSet reachable = reachable_from(arcade::corridors_of(map.tiles), map.start);
  std::vector<Cell> dropped;
  for (const Cell cell : map.tiles.size()) {
    if (!arcade::is_food(map.tiles[cell]) || reachable.has(cell)) continue;
    map.tiles[cell] = Tile::floor;
    dropped.push_back(cell);
  }
  if (dropped.empty()) return;
  const Cell first = dropped.front();
  if (std::ranges::none_of(map.tiles.values(), arcade::is_food)) {
    rows.error(first, translate("There is nothing to eat that can be reached from the start. Open a way to row {0}, "
                                "column {1}.",
                                {first.row + 1, first.col + 1}));
  } else {
    rows.warning(first, translate("Dots that cannot be reached are left out ({0} in all, the first at row {1}, column "
                                  "{2}). Open a way to them to keep them.",
                                  {dropped.size(), first.row + 1, first.col + 1}));
  }
}

std::string write_board_rows(const Grid<char>& symbols) {
  std::string text = write_rows(symbols);
  for (std::size_t blank = 0; (blank = text.find(" \n", blank)) != std::string::npos;) {
    text[blank] = '_';  // a blank here would not count
  }
  return text;
}

}  // namespace

Reading<arcade::Map> read_arcade_map(std::string_view file) {
  const auto text = check_text(file, limits::map_bytes);
  if (!text) return std::unexpected(text.error());

  Findings findings;
  MapRows rows(findings);
  gather_rows(*text, rows, findings);
  if (findings.has_errors()) return findings.refusal();
  arcade::Map map = read_cells(rows);
  if (!findings.has_errors()) drop_unreachable_food(map, rows);
  return findings.conclude(std::move(map));
}

std::optional<Grid<char>> sketch_arcade_map(std::string_view file) {
  const std::string_view text = check_text(file, limits::map_bytes).value_or("");
  Findings findings;
  MapRows rows(findings);
  gather_rows(text, rows, findings);
  if (findings.has_errors()) return std::nullopt;
  Grid<char> symbols(rows.size());
  for (const Cell cell : rows.size()) symbols[cell] = symbol_among(" %.oPG-1234", padded_symbol(rows, cell));
  return symbols;
}

std::string write_arcade_sketch(const Grid<char>& symbols) {
  std::string text = write_board_rows(symbols);
  // The first floor is written as `_`, or a left edge of floor would be read back as indentation.
  if (text.starts_with(' ')) text.front() = '_';
  return text;
}

std::string write_arcade_map(const arcade::Map& map) {
  const GridSize size = map.tiles.size();
  Grid<char> symbols(size);
  for (const Cell cell : size) symbols[cell] = symbol_of(map.tiles[cell]);
  symbols[map.start] = 'P';
  // A ghost that comes earlier in reading order than the one before it needs a higher number.
  for (std::size_t id = 0, rank = 0; id < map.ghosts.size(); ++id) {
    if (id > 0 && map.ghosts[id] < map.ghosts[id - 1]) ++rank;
    symbols[map.ghosts[id]] = "G1234"[rank];
  }
  return write_board_rows(symbols);
}

int arcade_map_evidence(std::string_view text) { return count_symbols(LineReader(text), U"%po"); }

}  // namespace gridcade
