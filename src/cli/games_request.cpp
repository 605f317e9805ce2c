#include "cli/games_request.hpp"

#include <filesystem>
#include <iostream>
#include <limits>

#include "cli/content.hpp"
#include "formats/finding/records.hpp"
#include "formats/limits.hpp"

namespace gridcade::cli {
namespace {

Reading<AnyState> read_start(const GamesRequest& request, Setup& setup) {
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

}  // namespace

agent::Timeouts GamesRequest::timeouts() const {
  const agent::Timeouts usual;
  return {start_timeout.value_or(move_timeout.value_or(usual.start)), move_timeout.value_or(usual.move)};
}

std::expected<Setup, std::string> first_setup(const GamesRequest& request) {
  auto setup = setup_from_flags(*request.game->kind, request.flags);
  if (setup &&
      request.games.value_or(1) - 1 > std::numeric_limits<std::uint32_t>::max() - std::to_underlying(setup->seed))
    return std::unexpected("The last game's seed would be over 4294967295. Use a lower seed, or fewer games.");
  return setup;
}

std::optional<AnyState> start_game(const GamesRequest& request, Setup& setup) {
  return reported(request.map.value_or("built-in map"), read_start(request, setup));
}

std::string replay_path_in(const std::string& folder, const Recording& game, std::string_view players) {
  std::error_code error;  // saving the replay reports it
  std::filesystem::create_directories(folder, error);
  return format("{}/{}-{}{}{}.txt",
                {folder, game.kind->name, std::to_underlying(game.setup.seed), players.empty() ? "" : "-", players});
}

bool may_record_to(const std::string& path) {
  if (!is_ordinary_file(path)) return true;
  const Reading<std::string> text = load_text(path, limits::recording_bytes);
  if (text && (!LineReader(text->value).next() || record_in(text->value) == Record::replay)) return true;
  print_refusal(path, "The replay would overwrite a file that is not a replay. Give --record another name.");
  return false;
}

bool save_replay(const std::string& path, const Recording& game) {
  const std::string replay = write_recording(game);
  if (replay.size() <= limits::recording_bytes) return save(path, replay);
  print_refusal(path, format("The replay would be over the limit of {} MB. Record fewer ticks, with --ticks.",
                             {limits::recording_bytes / limits::megabyte}));
  return false;
}

void print_failure(const agent::Match& match, std::string_view who) {
  const std::optional<agent::Failure>& failure = match.failure();
  if (!failure) return;
  std::cerr << format("gridcade: {}{}seed {}, tick {}: {}\n",
                      {who, who.empty() ? "" : ", ", std::to_underlying(match.recording().setup.seed),
                       match.now().tick(), failure->cause});
}

}  // namespace gridcade::cli
