// `gridcade run`: plays a game without a window.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "catalog/catalog.hpp"
#include "cli/io.hpp"
#include "replay/label.hpp"

namespace gridcade::cli {

struct RunRequest {
  const CatalogEntry* game = nullptr;
  std::optional<std::string> map;
  std::string seed = "0";
  std::optional<std::string> daily;
  bool endless = false;
  /// By name, as typed. Not every game has every option.
  std::map<std::string, std::string, std::less<>> options;
  /// One of these two is the player.
  std::optional<BotKind> bot;
  std::string inputs;
  /// The second player, where that is not `bot` too.
  std::optional<BotKind> second_bot;
  std::optional<Tick> ticks;
  std::optional<std::string> record;
  /// For the replay.
  Label label;
  bool trace = false;
};

Exit run(const RunRequest& request);

}  // namespace gridcade::cli
