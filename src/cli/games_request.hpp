// What `run` and `league` have in common: which games are played, and where they are recorded.
#pragma once

#include "agent/match.hpp"
#include "cli/game_flags.hpp"
#include "cli/io.hpp"

namespace gridcade::cli {

struct GamesRequest {
  const CatalogEntry* game = nullptr;
  std::optional<std::string> map;
  GameFlags flags;
  std::optional<std::uint32_t> games;
  std::optional<Tick> ticks;
  std::optional<std::string> record;
  std::optional<std::chrono::milliseconds> move_timeout;
  std::optional<std::chrono::milliseconds> start_timeout;

  [[nodiscard]] agent::Timeouts timeouts() const;
};

/// Of the first game, without the map. The error is one of usage.
std::expected<Setup, std::string> first_setup(const GamesRequest& request);
/// Puts the map that the request names into the setup. It reports what is wrong with that, and then gives nothing.
std::optional<AnyState> start_game(const GamesRequest& request, Setup& setup);

/// In that folder, which it makes. The players are a part of the file's name.
std::string replay_path_in(const std::string& folder, const Recording& game, std::string_view players = "");
/// Whether a replay may be written there. It refuses to replace anything but a replay, and says so.
bool may_record_to(const std::string& path);

/// It refuses a replay that is too large to be opened again, and says so.
bool save_replay(const std::string& path, const Recording& game);

/// To standard error. `who` names the program.
void print_failure(const agent::Match& match, std::string_view who);

}  // namespace gridcade::cli
