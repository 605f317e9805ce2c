#include "editor/arcade/editor_rules.hpp"

#include "formats/arcade/map.hpp"

namespace gridcade::arcade {
namespace {

using editor::Role;

constexpr auto brushes = std::to_array<editor::Brush>({{'%', Role::wall, N_("Wall")},
                                                       {'.', Role::dot, N_("Dot")},
                                                       {' ', Role::floor, N_("Floor")},
                                                       {'o', Role::pellet, N_("Pellet")},
                                                       {'P', Role::start, N_("Start")},
                                                       {'G', Role::ghost, N_("Ghost")},
                                                       {'-', Role::door, N_("Door")}});

editor::Inspection inspect(const editor::Symbols& symbols) {
  const Reading<Map> map = read_arcade_map(write_arcade_sketch(symbols));
  editor::Inspection found{.is_playable = map.has_value(), .verdict = {}};
  const std::vector<Cell> starts = editor::cells_with(symbols, "P");
  const std::vector<Cell> food = editor::cells_with(symbols, ".o");
  if (food.empty()) found.missing = N_("NOTHING TO EAT");
  if (starts.empty()) {
    found.missing = N_("NO START");
  } else {
    const Paths corridors(editor::set_of(symbols, " .oPG1234"), symbols.size(), Edges::wrapping);
    const CellSet reachable = reachable_from(corridors, starts.front());
    for (const Cell cell : food) {
      if (!reachable.has(cell)) found.unreachable.push_back(cell);
    }
    for (const Cell cell : symbols.size()) {
      if (reachable.has(cell) && corridors.exits(cell).size() == 1) found.dead_ends.push_back(cell);
    }
  }

  found.is_warning = map && (!map->warnings.empty() || !found.dead_ends.empty());
  if (!map) {
    found.verdict = map.error().errors.front().message;
  } else if (!map->warnings.empty()) {
    found.verdict = map->warnings.front().message;
  } else if (!found.dead_ends.empty()) {
    found.verdict = translate_plural("It can be played, but has {0} dead end, where a ghost can corner the player.",
                                     "It can be played, but has {0} dead ends, where a ghost can corner the player.",
                                     found.dead_ends.size());
  } else {
    found.verdict = translate("Ready to play: {0} and {1}.",
                              {translate_plural("{0} dot", "{0} dots", food.size()),
                               translate_plural("{0} ghost", "{0} ghosts", map->value.ghosts.size())});
  }
  return found;
}

}  // namespace

const editor::MapEditorRules& editor_rules() {
  static constexpr editor::MapEditorRules row{brushes, true, ".lay", sketch_arcade_map, write_arcade_sketch, inspect};
  return row;
}

}  // namespace gridcade::arcade
