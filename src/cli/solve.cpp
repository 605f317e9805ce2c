#include "cli/solve.hpp"

#include <iostream>

#include "catalog/catalog.hpp"
#include "catalog/maze/kind.hpp"
#include "cli/content.hpp"
#include "games/maze/solver.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::cli {
namespace {

struct Report {
  const char* result = "solved";
  bool is_optimal = true;
  std::vector<TimedCommand> commands = {};
  /// Further members of the JSON.
  std::vector<std::pair<const char*, std::int64_t>> figures = {};
};

void print_report(const Report& report, bool as_json) {
  JsonWriter json;
  json.begin_object().text("result", report.result).boolean("optimal", report.is_optimal).begin_list("commands");
  for (const TimedCommand& command : report.commands) {
    std::string line;
    append_command(command, line);
    line.pop_back();
    if (as_json) {
      json.text({}, line);
    } else {
      print_line(line);
    }
  }
  json.end_list();
  for (const auto& [name, figure] : report.figures) json.number(name, figure);
  if (as_json) print_line(json.end_object().result());
}

Exit solve_puzzle(const mosaic::State& start, const SolveRequest& request) {
  const mosaic::Proof proof = mosaic::solve(start);
  Report report{.figures = {{"best", proof.best.score}, {"solutions", static_cast<std::int64_t>(proof.solutions)}}};
  for (const mosaic::Move move : proof.best.moves)
    report.commands.push_back({static_cast<Tick>(report.commands.size()), place(move)});
  print_report(report, request.json);
  return Exit::fine;
}

Exit solve_maze(const maze::State& start, const SolveRequest& request) {
  const maze::Solution found = maze::solve_or_ask_bot(start);
  if (found.verdict != maze::Verdict::solved) {
    const bool is_proved = found.verdict == maze::Verdict::impossible;
    print_report({is_proved ? "impossible" : "unknown", false}, request.json);
    print_refusal(request.path, is_proved ? "It is proved that no win is possible with this seed, mode and speed."
                                          : "No win was found within the solver's budget. There may still be one.");
    return Exit::refused;
  }
  print_report({"solved", found.is_optimal, found.commands, {{"steps", found.steps}}}, request.json);
  if (!request.json) {
    std::cerr << format(found.is_optimal ? "This wins in {} {}, which is proved to be the fewest.\n"
                                         : "This wins in {} {}. There may be a shorter win.\n",
                        {found.steps, found.steps == 1 ? "step" : "steps"});
  }
  return Exit::fine;
}

}  // namespace

std::vector<std::pair<const GameKind*, const Option*>> solve_options() {
  return {{&maze::kind(), &maze::mode_option}, {&maze::kind(), &maze::speed_option}};
}

Exit solve(const SolveRequest& request) {
  const std::optional<OpenedMap> map = reported(request.path, open_found_map(load_map(request.path), all_kinds()));
  if (!map) return Exit::refused;
  auto setup = setup_from_flags(*map->kind, request.flags);
  if (!setup) return complain_of_usage(setup.error());
  setup->files = map->kind->clean_files(map->start);
  const AnyState start = map->kind->start(*setup)->value;
  if (start.holds<maze::State>()) return solve_maze(start.as<maze::State>(), request);
  if (start.holds<mosaic::State>() && start.as<mosaic::State>().puzzle)
    return solve_puzzle(start.as<mosaic::State>(), request);
  print_refusal(
      request.path,
      "This is not a puzzle or a maze. Give solve a Key Maze map, or a file that starts with 'Mathmosaic puzzle'.");
  return Exit::refused;
}

}  // namespace gridcade::cli
