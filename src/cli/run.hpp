// `gridcade run`: plays a game without a window.
#pragma once

#include <chrono>

#include "catalog/catalog.hpp"
#include "cli/game_flags.hpp"
#include "cli/io.hpp"
#include "replay/label.hpp"

namespace gridcade::cli {

struct RunRequest {
  const CatalogEntry* game = nullptr;
  std::optional<std::string> map;
  GameFlags flags;
  /// One of these three is the player.
  std::optional<BotKind> bot;
  std::optional<std::string> inputs;
  std::optional<std::string> program;
  std::chrono::milliseconds move_timeout = std::chrono::seconds(5);
  /// The second player, where that is not `bot` too.
  std::optional<BotKind> second_bot;
  std::optional<std::uint32_t> games;
  std::optional<Tick> ticks;
  std::optional<std::string> record;
  /// For the replay.
  Label label;
  bool trace = false;
};

Exit run(const RunRequest& request);

}  // namespace gridcade::cli
