#include "cli/run.hpp"

#include <filesystem>
#include <iostream>
#include <limits>

#include "cli/content.hpp"
#include "cli/players.hpp"
#include "cli/summary.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"
#include "replay/recording.hpp"

namespace gridcade::cli {
namespace {

/// Puts the map that the request names into the setup.
Reading<AnyState> start_game(const RunRequest& request, Setup& setup) {
  const GameKind& kind = *request.game->kind;
  if (!request.map) return kind.start(setup);
  const Reading<FoundMap> found = load_map(*request.map);
  if (!found) return std::unexpected(found.error());
  if (const Reading<OpenedMap> map = open_found_map(found, all_kinds()); map && map->value.kind != &kind) {
    return refusal_of_file(format("This file is for {}. Play it with: gridcade run {}.",
                                  {map->value.kind->title.english(), map->value.kind->name}));
  }
  setup.files = {found->value.text};
  Reading<AnyState> start = kind.start(setup);
  Diagnostics all = together(*found, diagnostics_of(start));
  if (!start) return std::unexpected(std::move(all));
  return Accepted{std::move(start->value), std::move(all.warnings)};
}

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
  return text ? reported(*request.inputs, read_commands(*text, kind.verbs, referee_for(kind, start))) : std::nullopt;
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
  if (request.map == "-" && request.inputs == "-") return "Standard input can give the map or the commands, not both.";
  if (request.second_bot && !is_for_two(setup)) return "--bot2 needs --players 2.";
  if (!request.games) return std::nullopt;
  if (request.record == "-") return "With --games, --record names a folder.";
  if (*request.games - 1 > std::numeric_limits<std::uint32_t>::max() - std::to_underlying(setup.seed))
    return "The last game's seed would be over 4294967295. Use a lower seed, or fewer games.";
  return std::nullopt;
}

std::vector<std::unique_ptr<Player>> players_for(const RunRequest& request, const Recording& recording,
                                                 const CommandList& script) {
  const auto bot = [&](BotKind kind, PlayerId player) {
    return bot_player(request.game->parts->make_bot(kind, recording.setup.seed, player));
  };
  std::vector<std::unique_ptr<Player>> players;
  if (request.inputs) players.push_back(script_player(script));
  if (request.bot) players.push_back(bot(*request.bot, PlayerId::first));
  if (request.program) {
    players.push_back(
        program_player(*request.game, recording.timeline.start(), *request.program, request.move_timeout));
  }
  if (!request.inputs && recording.is_for_two())
    players.push_back(bot(request.second_bot.value_or(request.bot.value_or(BotKind::smart)), PlayerId::second));
  return players;
}

void print_state(const RunRequest& request, const Recording& recording) {
  JsonWriter json;
  recording.timeline.now().write_members(json.begin_object());
  if (request.games) json.number("seed", std::to_underlying(recording.setup.seed));
  print_line(json.end_object().result());
}

/// The error is the cause why a player was stopped.
std::expected<void, std::string> play(const RunRequest& request, const CommandList& script, Recording& recording) {
  const std::vector<std::unique_ptr<Player>> players = players_for(request, recording, script);
  const Tick stop = last_tick(request, script);
  const AnyState& now = recording.timeline.now();
  for (std::vector<Command> commands; now.tick() < stop && !now.is_last() && std::cout; commands.clear()) {
    for (const std::unique_ptr<Player>& player : players) {
      if (auto decided = player->decide(now, commands); !decided) return decided;
    }
    if (request.trace) print_state(request, recording);
    recording.timeline.play(commands);
  }
  for (const std::unique_ptr<Player>& player : players) player->finish();
  return {};
}

std::string replay_path(const RunRequest& request, const std::string& record, const Recording& recording) {
  if (!request.games) return record;
  std::error_code error;  // saving the replay reports it
  std::filesystem::create_directories(record, error);
  return format("{}/{}-{}.txt", {record, recording.kind->name, std::to_underlying(recording.setup.seed)});
}

/// Returns whether all went well.
bool play_and_report(const RunRequest& request, const CommandList& script, Recording& recording) {
  recording.label = request.label;
  const std::expected<void, std::string> played = play(request, script, recording);
  if (request.record != "-") print_state(request, recording);
  if (!played) {
    std::cerr << format("gridcade: seed {}, tick {}: {}\n",
                        {std::to_underlying(recording.setup.seed), recording.timeline.length(), played.error()});
  }
  const bool is_saved =
      !request.record || save(replay_path(request, *request.record, recording), write_recording(recording));
  return played && is_saved;
}

}  // namespace

Exit run(const RunRequest& request) {
  const GameKind& kind = *request.game->kind;
  auto setup = setup_from_flags(kind, request.flags);
  if (!setup) return complain_of_usage(setup.error());
  if (const std::optional<std::string> fault = wrong_usage_of(request, *setup)) return complain_of_usage(*fault);
  if (would_overwrite_input(request)) {
    print_refusal(request.record.value_or(""),
                  "The replay would overwrite a file that this game reads. Give --record another name.");
    return Exit::refused;
  }
  const std::optional<AnyState> start = reported(request.map.value_or("built-in map"), start_game(request, *setup));
  if (const std::optional<Conflict> conflict = conflict_of(kind, *setup))
    return complain_of_usage(translate(conflict->cause));
  const std::optional<CommandList> script = load_commands(request, start);
  if (!start || !script) return Exit::refused;

  Summary summary;
  for (std::uint32_t game = 0; game < request.games.value_or(1) && std::cout.flush(); ++game) {
    Recording recording = game == 0 ? new_recording(kind, *setup, *start) : new_recording(kind, *setup);
    if (!play_and_report(request, *script, recording)) return Exit::refused;
    summary.add(recording.timeline.last());
    setup->seed = Seed{std::to_underlying(setup->seed) + 1};
  }
  if (request.games && std::cout.flush()) std::cerr << summary.text(kind) << '\n';
  return Exit::fine;
}

}  // namespace gridcade::cli
