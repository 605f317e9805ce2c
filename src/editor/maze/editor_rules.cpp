#include "editor/maze/editor_rules.hpp"

#include "formats/maze/map.hpp"
#include "games/maze/par.hpp"

namespace gridcade::maze {
namespace {

using editor::Role;

constexpr auto brushes = std::to_array<editor::Brush>({{'X', Role::wall, N_("Wall")},
                                                       {'.', Role::floor, N_("Floor")},
                                                       {'S', Role::start, N_("Start")},
                                                       {'T', Role::target, N_("Target")},
                                                       {'K', Role::key, N_("Key")},
                                                       {'G', Role::ghost, N_("Ghost")}});

editor::Inspection inspect(const editor::Symbols& symbols) {
  Reading<Map> map = check_maze_map(write_maze_sketch(symbols));
  editor::Inspection found{.is_playable = map.has_value(), .verdict = {}};
  const std::vector<Cell> starts = editor::cells_with(symbols, "S");
  if (editor::cells_with(symbols, "T").empty()) found.missing = N_("NO TARGET");
  if (starts.empty()) {
    found.missing = N_("NO START");
  } else {
    const CellSet open = editor::set_of(symbols, ".STKG");
    const CellSet reachable = reachable_from({open, symbols.size(), Edges::walled}, starts.front());
    open.for_each_difference(reachable, [&](Cell cell) { found.unreachable.push_back(cell); });
  }

  if (!map) {
    found.verdict = map.error().errors.front().message;
    return found;
  }
  if (!map->warnings.empty()) {
    found.verdict = map->warnings.front().message;
    found.is_warning = true;
    return found;
  }
  const Maze maze(std::move(map->value));
  const Par par = par_of(maze);
  found.route = cells_of(par, maze);
  found.verdict =
      par.exact ? translate_plural("Ready to play. Par is {0} step.", "Ready to play. Par is {0} steps.", par.steps)
                : translate_plural("Ready to play. Par is about {0} step.", "Ready to play. Par is about {0} steps.",
                                   par.steps);
  return found;
}

std::optional<Diagnostic> why_unwinnable(std::string_view file) {
  const std::vector<Diagnostic> usual = diagnostics_of(read_maze_map(file)).warnings;
  const Diagnostics checked = diagnostics_of(check_maze_map(file));
  for (const Diagnostic& warning : checked.warnings) {
    if (!std::ranges::contains(usual, warning.message, &Diagnostic::message)) return warning;
  }
  return std::nullopt;
}

}  // namespace

const editor::MapEditorRules& editor_rules() {
  static constexpr editor::MapEditorRules row{brushes,           false,   ".txt",        sketch_maze_map,
                                              write_maze_sketch, inspect, why_unwinnable};
  return row;
}

}  // namespace gridcade::maze
