#include "cli/run.hpp"

#include <filesystem>
#include <iostream>

#include "cli/summary.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"

namespace gridcade::cli {
namespace {

/// Plays the commands ahead of the real game, so that nothing is printed for a file that is refused.
Referee referee_for(const GameKind& kind, const std::optional<AnyState>& start) {
  if (kind.objection == nullptr || !start) return {};
  return [&kind, state = *start, due = std::vector<Command>()](const TimedCommand& timed) mutable {
    for (; state.tick() < timed.tick && !state.is_last(); due.clear()) state.advance(due);
    due.push_back(timed.command);
    return kind.objection(state, due);
  };
}

std::optional<CommandList> load_commands(const RunRequest& request, const std::optional<AnyState>& start) {
  if (!request.inputs) return CommandList();
  const GameKind& kind = *request.game->kind;
  Reading<std::string> file = load_text(*request.inputs, limits::recording_bytes);
  const std::optional<std::string> text =
      reported(*request.inputs, file ? find_commands(std::move(file->value), kind.verbs) : std::move(file));
  if (!text) return std::nullopt;
  Reading<CommandList> commands = read_commands(*text, kind.verbs, referee_for(kind, start));
  if (commands && commands->value.empty())
    commands->warnings.push_back({{}, "The file has no command, so nobody plays."});
  return reported(*request.inputs, std::move(commands));
}

bool would_overwrite_input(const RunRequest& request) {
  return request.record && std::ranges::any_of(std::array{request.map, request.inputs}, [&](const auto& input) {
           std::error_code does_not_exist;
           return input && input != "-" && std::filesystem::equivalent(*input, *request.record, does_not_exist);
         });
}

Tick last_tick(const RunRequest& request, const CommandList& script) {
  if (request.ticks) return *request.ticks;
  if (!request.inputs) return tick_limit;
  return script.empty() ? 0 : script[script.size() - 1].tick + 1;
}

std::optional<std::string> wrong_usage_of(const RunRequest& request, const Setup& setup) {
  const auto& [first_program, second_program] = request.programs;
  if (request.map == "-" && request.inputs == "-") return "Standard input can give the map or the commands, not both.";
  if (request.second_bot && !is_for_two(setup)) return "--bot2 needs --players 2.";
  if (second_program && !is_for_two(setup)) return "--exec2 needs --players 2.";
  if ((request.move_timeout || request.start_timeout) && !first_program && !second_program)
    return "--move-timeout and --start-timeout need --exec or --exec2.";
  if (request.games && request.record == "-") return "With --games, --record names a folder.";
  return std::nullopt;
}

/// The script must outlive them.
std::vector<agent::Player> players_for(const RunRequest& request, const Recording& game, const CommandList& script) {
  if (request.inputs) {
    return {[&script, next = 0UZ](const AnyState& now, std::vector<Command>& commands) mutable {
      next = script.copy_tick(now.tick(), next, commands);
    }};
  }
  const auto player = [&](PlayerId id, std::optional<BotKind> bot) -> agent::Player {
    if (request.programs[std::to_underlying(id)]) return agent::Program{};
    return agent::bot_player(game, bot.value_or(BotKind::smart), id);
  };
  std::vector players{player(PlayerId::first, request.bot)};
  if (game.is_for_two())
    players.push_back(player(PlayerId::second, request.second_bot ? request.second_bot : request.bot));
  return players;
}

void print_state(const RunRequest& request, const agent::Match& match) {
  JsonWriter json;
  match.now().write_members(json.begin_object());
  if (request.games) json.number("seed", std::to_underlying(match.recording().setup.seed));
  print_line(json.end_object().result());
}

/// Returns whether the next game may follow.
bool play_and_report(const RunRequest& request, agent::Match& match) {
  std::optional<std::string> path = request.record;
  if (path && request.games) path = replay_path_in(*path, match.recording());
  if (path && !may_record_to(*path)) return false;

  const Ending ending = play_match(match, request.programs, request.timeouts(), [&] {
    if (request.trace) print_state(request, match);
    return static_cast<bool>(std::cout);
  });
  if (path != "-") print_state(request, match);
  const std::optional<agent::Failure>& failure = match.failure();
  print_failure(match, failure && request.programs.back() ? format("player {}", {number_of(failure->player)}) : "");
  return (!path || save_replay(*path, match.recording())) && ending == Ending::played;
}

}  // namespace

Exit run(const RunRequest& request) {
  const GameKind& kind = *request.game->kind;
  auto setup = first_setup(request);
  if (!setup) return complain_of_usage(setup.error());
  if (const std::optional<std::string> fault = wrong_usage_of(request, *setup)) return complain_of_usage(*fault);
  if (would_overwrite_input(request)) {
    print_refusal(request.record.value_or(""),
                  "The replay would overwrite a file that this game reads. Give --record another name.");
    return Exit::refused;
  }
  const std::optional<AnyState> start = start_game(request, *setup);
  if (const std::optional<Conflict> conflict = conflict_of(kind, *setup))
    return complain_of_usage(translate(conflict->cause));
  const std::optional<CommandList> script = load_commands(request, start);
  if (!start || !script) return Exit::refused;

  Summary summary;
  for (std::uint32_t game = 0; game < request.games.value_or(1) && std::cout.flush(); ++game) {
    Recording recording = game == 0 ? new_recording(kind, *setup, *start) : new_recording(kind, *setup);
    recording.label = request.label;
    std::vector<agent::Player> players = players_for(request, recording, *script);
    agent::Match match(std::move(recording), std::move(players), last_tick(request, *script));
    if (!play_and_report(request, match)) return Exit::refused;
    summary.add(match);
    setup->seed = Seed{std::to_underlying(setup->seed) + 1};
  }
  if (request.games && std::cout.flush()) std::cerr << summary.text(kind) << '\n';
  return summary.has_failures() ? Exit::refused : Exit::fine;
}

}  // namespace gridcade::cli
