#include "cli/solve.hpp"

#include "catalog/catalog.hpp"
#include "formats/limits.hpp"
#include "games/mosaic/rules.hpp"
#include "games/mosaic/solver.hpp"

namespace gridcade::cli {
namespace {

std::vector<std::string> command_lines(const mosaic::Solution& solution) {
  std::vector<std::string> lines;
  for (const mosaic::Move move : solution.moves) {
    std::string line;
    append_command({static_cast<Tick>(lines.size()), place(move)}, line);
    line.pop_back();
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

Exit solve(const SolveRequest& request) {
  const auto bytes = load(request.path, limits::map_bytes);
  const std::optional<OpenedMap> map =
      reported(request.path, bytes ? open_map(*bytes, all_kinds()) : std::unexpected(bytes.error()));
  if (!map) return Exit::refused;
  if (map->start.game() != mosaic::State::game || !map->start.as<mosaic::State>().puzzle) {
    print_refusal(request.path, "This is not a puzzle. Give solve a file that starts with 'Mathmosaic puzzle'.");
    return Exit::refused;
  }
  const mosaic::Proof proof = mosaic::solve(map->start.as<mosaic::State>());
  if (!request.json) {
    for (const std::string& line : command_lines(proof.best)) print_line(line);
    return Exit::fine;
  }
  JsonWriter json;
  json.begin_object().text("result", "solved").boolean("optimal", true).begin_list("commands");
  for (const std::string& line : command_lines(proof.best)) json.text({}, line);
  json.end_list().number("best", proof.best.score).number("solutions", static_cast<std::int64_t>(proof.solutions));
  print_line(json.end_object().result());
  return Exit::fine;
}

}  // namespace gridcade::cli
