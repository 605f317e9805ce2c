#include "formats/finding/maps.hpp"

#include <algorithm>

#include "formats/finding/grids.hpp"
#include "formats/finding/records.hpp"
#include "formats/finding/tiles.hpp"
#include "formats/limits.hpp"
#include "formats/maze/map.hpp"
#include "formats/mosaic/fact_list.hpp"
#include "formats/mosaic/puzzle.hpp"

namespace gridcade {
namespace {

Phrase describe(Record record) {
  switch (record) {
    case Record::replay:
      return N_("This is a replay, and not a map. Check it with: gridcade verify.");
    case Record::position_log:
      return N_("This is a position log, and not a map. Check it with: gridcade verify.");
    case Record::task:
      return N_("This is a task, and not a map. Open it in the page, or give it to gridcade verify --for.");
    case Record::export_file:
      return N_("This is an export of stored data, and not a map. Import it in the page.");
  }
  std::unreachable();
}

bool is_rich_text(std::string_view text) {
  const std::vector<Word> words = words_of(first_line_of(text), 1);
  return !words.empty() &&
         std::ranges::any_of(std::array{"{\\rtf", "<!doctype", "<html", "<?xml", "%pdf-"},
                             [&](const char* start) { return words.front().text.starts_with(start); });
}

/// Whether the text is already a valid maze with a header, and so needs no search.
bool is_plain_maze(std::string_view text, std::span<const Line> lines) {
  return std::ranges::any_of(lines.first(std::min<std::size_t>(lines.size(), longest_maze_preamble)),
                             [](const Line& line) { return size_in_maze_header(line).has_value(); }) &&
         !text.contains("~GAME~") && read_maze_map(text).has_value();
}

void extract_map(BroughtText& brought, FoundMap& map) {
  if (is_puzzle(brought.text())) {
    extract_puzzle(brought);
    return;
  }
  if (mosaic::is_fact_list(brought.text()) || is_plain_maze(brought.text(), brought.lines())) return;
  // A row of a maze's walls would pass for a tile of six times signs.
  const FoundRows as_it_is = find_rows(brought.lines());
  if (!as_it_is.has_start() || !as_it_is.has_walls()) {
    BroughtText tried = brought;
    if (extract_tile_list(tried)) {
      brought = std::move(tried);
      return;
    }
  }
  take_off_row_numbers(brought, 3);
  const FoundRows found = find_rows(brought.lines());
  if (!found.has_start() || !found.has_walls()) refuse_other_symbols(brought);
  if (brought.findings().has_errors()) return;
  if (!found.rows.empty()) {
    map.as_brought = brought.text();
    map.indent = extract_grid(found, brought);
    return;
  }
  constexpr std::size_t most_lines_in_a_note = 4;
  const std::vector<Line> lines = brought.lines();
  const std::string guess =
      lines.size() > most_lines_in_a_note ? translate("This may be another program's file, such as a log.") + ' ' : "";
  brought.findings().error(lines.empty() ? Line{} : lines.front(), 1, guess + no_map_here());
}

}  // namespace

std::string no_map_here() {
  return translate(
      "There is no map here. A Key Maze map is drawn with S, T, K, G, X and dots, "
      "and a PacMan map with %, P, G, o and dots. A tile list has six symbols a line, as in 6 - 2 9 + _.");
}

Reading<FoundMap> find_map(std::string text) {
  if (const std::optional<Record> record = record_in(find_record(text)->value))
    return refusal_of_file(translate(describe(*record)));
  if (const auto checked = check_text(text, limits::map_bytes); !checked) return std::unexpected(checked.error());
  if (is_rich_text(text))
    return refusal_of_file(translate("This is a formatted document. Save it as plain text (.txt), and try again."));
  BroughtText brought(std::move(text));
  FoundMap map{.lines_brought = brought.lines().size()};
  extract_map(brought, map);
  Reading<std::string> found = brought.finish();
  if (!found) return std::unexpected(Diagnostics{.errors = std::move(found.error().errors)});
  map.text = std::move(found->value);
  return Accepted{std::move(map), std::move(found->warnings)};
}

}  // namespace gridcade
