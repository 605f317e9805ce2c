#include "cli/league.hpp"

#include "agent/league.hpp"
#include "cli/programs.hpp"
#include "replay/names.hpp"

namespace gridcade::cli {
namespace {

struct NamedAgent {
  std::string name;
  std::string command;
};

/// The error is one of usage.
std::expected<std::vector<NamedAgent>, std::string> read_agents(std::span<const std::string> flags) {
  std::vector<NamedAgent> agents;
  for (const std::string& flag : flags) {
    const std::size_t sign = flag.find('=');
    const auto name = clean_name(flag.substr(0, sign));
    if (sign >= flag.size() - 1 || flag.empty() || name == "")
      return std::unexpected(format("{} is no agent. Write it as: --agent NAME=COMMAND.", {quote(flag)}));
    if (!name) return std::unexpected(name.error());
    if (name->find_first_of("/\\\t") != std::string::npos)
      return std::unexpected(format("{} cannot be a name, since it has a slash or a tab.", {quote(*name)}));
    if (std::ranges::contains(agents, name_key(*name), [](const NamedAgent& each) { return name_key(each.name); }))
      return std::unexpected(format("Two agents are named {}. Give each its own name.", {quote(*name)}));
    agents.push_back({*name, flag.substr(sign + 1)});
  }
  return agents;
}

std::optional<std::string> wrong_league_usage(const LeagueRequest& request, const Setup& setup) {
  if (request.record == "-") return "In a league, --record names a folder.";
  if (request.flags.options.contains("opponent")) return "In a league, agents play each other. Leave --opponent out.";
  if (is_for_two(setup) && request.agents.size() < 2) return "With --players 2, a league needs two agents or more.";
  return std::nullopt;
}

void print_table(std::span<const agent::Standing> table, std::span<const NamedAgent> agents) {
  print_line("name\tgames\tmedian\tleast\tmost\twins\tfailures");
  for (const agent::Standing& row : table) {
    const std::optional<agent::Spread> spread = agent::spread_of(row.scores);
    const std::string scores = spread ? format("{}\t{}\t{}", {spread->median, spread->least, spread->most}) : "\t\t";
    print_line(format("{}\t{}\t{}\t{}\t{}", {agents[row.agent].name, row.games, scores, row.wins, row.failures}));
  }
}

/// Returns whether the next game may follow.
bool play_league_game(const LeagueRequest& request, std::span<const NamedAgent> agents, agent::League& league,
                      const agent::League::Game& game) {
  ProgramCommands commands;
  std::string names;
  for (std::size_t side = 0; const std::size_t agent : game.agents) {
    commands[side++] = agents[agent].command;
    add_to_list(names, agents[agent].name, "-vs-");
  }
  agent::Match match = league.start(game, request.ticks.value_or(tick_limit));
  const std::string path = request.record ? replay_path_in(*request.record, match.recording(), names) : "";
  if (request.record && !may_record_to(path)) return false;

  const Ending ending = play_match(match, commands, request.timeouts());
  if (const std::optional<agent::Failure>& failure = match.failure())
    print_failure(match, agents[game.agents[std::to_underlying(failure->player)]].name);
  league.add_result(game, match);
  return (!request.record || save_replay(path, match.recording())) && ending == Ending::played;
}

}  // namespace

Exit league(const LeagueRequest& request) {
  auto setup = first_setup(request);
  if (!setup) return complain_of_usage(setup.error());
  const auto agents = read_agents(request.agents);
  if (!agents) return complain_of_usage(agents.error());
  if (const std::optional<std::string> fault = wrong_league_usage(request, *setup)) return complain_of_usage(*fault);
  const std::optional<AnyState> start = start_game(request, *setup);
  if (const std::optional<Conflict> conflict = conflict_of(*request.game->kind, *setup))
    return complain_of_usage(translate(conflict->cause));
  if (!start) return Exit::refused;

  agent::League league(*request.game->kind, *setup, agents->size(), request.games.value_or(1));
  for (std::size_t index = 0; index < league.game_count(); ++index) {
    if (!play_league_game(request, *agents, league, league.game(index))) return Exit::refused;
  }
  const std::vector<agent::Standing> table = league.table();
  print_table(table, *agents);
  const bool has_failures = std::ranges::any_of(table, [](const agent::Standing& row) { return row.failures > 0; });
  return has_failures ? Exit::refused : Exit::fine;
}

}  // namespace gridcade::cli
