#include "catalog/maze/kind.hpp"
#include "formats/maze/map.hpp"
#include "games/maze/bots.hpp"
#include "games/maze/par.hpp"
#include "games/maze/rules.hpp"

namespace gridcade::maze {
namespace {

Bot make_bot(BotKind bot, Seed seed, PlayerId /*player*/) {
  return bot == BotKind::smart ? bot_for<State>(SmartBot(seed)) : bot_for<State>(RandomBot(seed));
}

void describe_map(const AnyState& start, JsonWriter& json) {
  const Maze& maze = *start.as<State>().maze;
  const Par par = par_of(maze);
  json.number("rows", maze.size().rows)
      .number("cols", maze.size().cols)
      .number("ghosts", std::ssize(maze.map().ghosts));
  json.number("keys", std::ssize(maze.map().keys)).number("par", par.steps).boolean("exact", par.exact);
}

bool is_decision(const AnyState& /*before*/, const AnyState& now, PlayerId /*player*/) {
  return is_player_ready(now.as<State>());
}

/// A `goto` is only a row of these steps.
std::vector<Command> legal_commands(const AnyState& now, PlayerId /*player*/) {
  const auto& state = now.as<State>();
  std::vector<Command> commands;
  for (const Direction way : state.maze->paths().exits(state.player.cell)) commands.push_back(steer(way));
  commands.push_back({&wait_verb});
  return commands;
}

Grid<char> grid(const AnyState& any) {
  const auto& state = any.as<State>();
  const Map& map = state.maze->map();
  Grid<char> symbols(map.size);
  for (const Cell cell : map.size) symbols[cell] = map.open.has(cell) ? '.' : 'X';
  for (const Cell cell : map.targets) symbols[cell] = 'T';
  for (const Cell cell : map.keys) symbols[cell] = state.keys.has(cell) ? 'K' : '.';
  return symbols;
}

std::vector<Diagnostic> warnings_for(std::string_view file) { return diagnostics_of(check_maze_map(file)).warnings; }

std::vector<Diagnostic> log_warnings(const AnyState& start) {
  if (start.as<State>().maze->map().targets.size() <= 1) return {};
  return {{{}, format("The map has several targets. Gridcade reads this log, but ija-g refuses it.", {})}};
}

}  // namespace

const ToolParts& tool_parts() {
  static constexpr auto help =
      std::to_array<OptionHelp>({{&mode_option, "stand (the default), run or turns"},
                                 {&speed_option, "the ghosts' speed: easy, normal (the default) or hard"},
                                 {&depth_option, "which maze of an endless game, from 1"}});
  static constexpr ToolParts parts{make_bot,     describe_map, {is_decision, legal_commands, grid}, help,
                                   warnings_for, log_warnings, {.name = "steps", .is_cost = true}};
  return parts;
}

}  // namespace gridcade::maze
