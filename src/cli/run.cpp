#include "cli/run.hpp"

#include <algorithm>
#include <vector>

#include "catalog/daily.hpp"
#include "formats/limits.hpp"
#include "formats/options.hpp"
#include "replay/recording.hpp"

namespace gridcade::cli {
namespace {

/// The error is one of usage.
std::expected<Setup, std::string> setup_from_flags(const RunRequest& request) {
  const GameKind& kind = *request.game->kind;
  std::map options = request.options;
  Setup setup = built_in_setup(kind);
  if (const std::optional<Option> level = map_option(kind); level && options.contains("level")) {
    const auto number = read_option(*level, options.extract("level").mapped());
    if (!number) return std::unexpected(number.error());
    setup = built_in_setup(kind, static_cast<std::size_t>(*number - 1));
  }
  const auto seed = read_seed(request.seed);
  if (!seed) return std::unexpected(seed.error());
  setup.seed = *seed;
  if (request.endless) {
    if (kind.generator == nullptr) return std::unexpected(format("{} has no option --endless.", {kind.name}));
    setup.files.clear();
  }
  for (const auto& [name, text] : options) {
    const auto option = std::ranges::find(kind.options, name, &Option::name);
    if (option == kind.options.end()) return std::unexpected(format("{} has no option --{}.", {kind.name, name}));
    const auto value = read_option(**option, text);
    if (!value) return std::unexpected(value.error());
    setup.choose(**option, *value);
  }
  if (request.daily) {
    const auto date = read_date(*request.daily);
    if (!date) return std::unexpected(date.error());
    Setup daily = daily_setup(kind, *date, setup);
    setup.seed = daily.seed;
    setup.files = std::move(daily.files);
  }
  if (request.second_bot && setup.value_of(players_option) == 1) return std::unexpected("--bot2 needs --players 2.");
  return setup;
}

/// Puts the map that the request names into the setup.
Reading<AnyState> start_game(const RunRequest& request, Setup& setup) {
  if (request.map) {
    auto bytes = load(*request.map, limits::map_bytes);
    if (!bytes) return std::unexpected(bytes.error());
    const GameKind* const kind = kind_of_map(*bytes, all_kinds());
    if (kind != nullptr && kind != request.game->kind && open_map(*bytes, all_kinds())) {
      const std::string message =
          format("This file is for {}. Play it with: gridcade run {}.", {kind->title, kind->name});
      return std::unexpected(Diagnostics{.errors = {{.place = {}, .message = message}}});
    }
    setup.files = {std::move(*bytes)};
  }
  return request.game->kind->start(setup);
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

Reading<std::vector<TimedCommand>> load_commands(const RunRequest& request, const std::optional<AnyState>& start) {
  if (request.bot) return {};
  const auto bytes = load(request.inputs, limits::recording_bytes);
  if (!bytes) return std::unexpected(bytes.error());
  return read_commands(*bytes, request.game->kind->verbs, referee_for(*request.game->kind, start));
}

Tick last_tick(const RunRequest& request, std::span<const TimedCommand> script) {
  if (request.ticks) return *request.ticks;
  if (request.bot) return tick_limit;
  return script.empty() ? 0 : script.back().tick + 1;
}

}  // namespace

Exit run(const RunRequest& request) {
  if (request.map == "-" && request.inputs == "-") {
    return complain_of_usage("Standard input can give the map or the commands, not both.");
  }
  auto setup = setup_from_flags(request);
  if (!setup) return complain_of_usage(setup.error());
  const std::optional<AnyState> start = reported(request.map.value_or("built-in map"), start_game(request, *setup));
  if (const std::optional<Conflict> conflict = conflict_of(*request.game->kind, *setup))
    return complain_of_usage(conflict->cause);
  const std::optional<std::vector<TimedCommand>> script = reported(request.inputs, load_commands(request, start));
  if (!start || !script) return Exit::refused;

  std::vector<Bot> bots;
  if (request.bot) bots = request.game->make_bots(*request.bot, request.second_bot.value_or(*request.bot), *setup);
  const Tick stop = last_tick(request, *script);
  Recording recording = new_recording(*request.game->kind, *setup, *start);
  recording.label = request.label;
  Timeline& timeline = recording.timeline;
  const AnyState& now = timeline.now();
  std::vector<Command> commands;
  for (auto next = script->begin(); now.tick() < stop && !now.is_last(); timeline.play(commands)) {
    if (request.trace) print_line(now.to_json());
    commands.clear();
    for (; next != script->end() && next->tick == now.tick(); ++next) commands.push_back(next->command);
    ask_bots(bots, now, commands);
  }
  if (request.record != "-") print_line(now.to_json());
  return !request.record || save(*request.record, write_recording(recording)) ? Exit::fine : Exit::refused;
}

}  // namespace gridcade::cli
